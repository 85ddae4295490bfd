// A list that can be filtered and sorted. Only the items in sight are built, so its length costs little.

/**
 * @template T
 * @typedef {object} Listed
 * @property {string} noun also the stem of the controls' ids
 * @property {T[]} items
 * @property {(item: T) => string} words what the filter searches
 * @property {(item: T) => string} [kind]
 * @property {[string, (item: T) => number][]} [orders] the highest key comes first; ties keep the order of the items
 * @property {(item: T, place: number) => HTMLElement} build
 * @property {"rows" | "cards"} layout
 * @property {HTMLElement} [head]
 */

const PAGE = 48;

/**
 * @template T
 * @param {Listed<T>} list
 */
function listing({ noun, items, words, kind, orders = [], build, layout, head }) {
    const kinds = kind ? [...new Set(items.map(kind))].sort() : [];
    const search = html("input", { type: "search", id: noun + "-filter", placeholder: "Any words" });
    const kindChoice = choices(noun + "-kind", ["All", ...kinds]);
    const orderChoice = choices(
        noun + "-order",
        orders.map(([name]) => name),
    );
    const picked = html("button", { type: "button", class: "plain picked", title: "Show all again", hidden: "" });
    const status = html("p", { role: "status", id: noun + "-status" });
    const body = html("div", { class: layout, id: noun + "-list" });
    const more = html("button", { type: "button", class: "plain more" }, "Show more");
    /** @type {((item: T) => boolean) | undefined} */
    let pick;
    let kept = items;

    function extend() {
        const from = body.childElementCount;
        body.append(...kept.slice(from, from + PAGE).map((item, at) => build(item, from + at)));
        more.hidden = body.childElementCount === kept.length;
    }

    function refresh() {
        const wanted = search.value.toLowerCase().split(/\s+/).filter(Boolean);
        const wantedKind = kinds[kindChoice.selectedIndex - 1];
        kept = items.filter(
            (item) =>
                (!pick || pick(item)) &&
                (!wantedKind || kind?.(item) === wantedKind) &&
                wanted.every((word) => words(item).toLowerCase().includes(word)),
        );
        const key = orders[orderChoice.selectedIndex]?.[1];
        if (key) {
            // Infinite keys give NaN.
            kept.sort((a, b) => key(b) - key(a) || 0);
        }
        status.textContent =
            (kept.length < items.length ? grouped(kept.length) + " of " : "") + counted(items.length, noun);
        picked.hidden = !pick;
        body.replaceChildren();
        extend();
    }

    search.addEventListener("input", refresh);
    kindChoice.addEventListener("change", refresh);
    orderChoice.addEventListener("change", refresh);
    picked.addEventListener("click", () => {
        pick = undefined;
        refresh();
        search.focus();
    });
    more.addEventListener("click", () => {
        const first = body.childElementCount;
        extend();
        /** @type {HTMLElement | null} */ (body.children[first].querySelector("summary, button"))?.focus();
    });
    refresh();

    const controls = html(
        "div",
        { class: "controls" },
        field("Filter", search),
        kinds.length > 1 && field("Kind", kindChoice),
        orders.length > 1 && field("Sort by", orderChoice),
        picked,
        status,
    );
    return {
        element: html("div", { class: "listing" }, controls, head, body, more),
        /**
         * Shows only the items that a chart has picked.
         *
         * @param {string} name
         * @param {(item: T) => boolean} test
         */
        narrow(name, test) {
            pick = test;
            picked.textContent = shortened(name, 60) + " ✕";
            search.value = "";
            kindChoice.selectedIndex = 0;
            refresh();
            picked.focus({ preventScroll: true });
            controls.scrollIntoView();
        },
    };
}

/**
 * A row that opens. What it hides is built when it is first opened.
 *
 * @param {{icon: Child, title: string, subtitle: Child, gauge: Child, figures: [string, string][]}} summary
 * @param {() => Child[]} detail
 * @param {boolean} open
 */
function row({ icon, title, subtitle, gauge, figures }, detail, open) {
    const element = html(
        "details",
        { class: "row" },
        html(
            "summary",
            {},
            html("span", { class: "icon" }, icon),
            html("span", { class: "wording" }, html("strong", {}, title), html("span", {}, subtitle)),
            html("span", { class: "gauge" }, gauge),
            ...figures.map(([name, value]) => html("span", { class: "figure" }, html("small", {}, name + " "), value)),
        ),
    );
    const fill = () => {
        if (element.childElementCount === 1) {
            element.append(html("div", { class: "detail" }, ...detail()));
        }
    };
    element.addEventListener("toggle", fill);
    if (open) {
        fill();
        element.open = true;
    }
    return element;
}

/** @param {string[]} names of the wording, the gauge and the figures */
function rowHead(...names) {
    return html(
        "div",
        { class: "head", "aria-hidden": "true" },
        html("span"),
        ...names.map((name) => html("span", {}, name)),
    );
}
