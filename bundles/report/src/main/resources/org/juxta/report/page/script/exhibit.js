// Objects drawn on their images.

const TAG_HEIGHT = 62;
const TAG_LETTER = 27;

/**
 * @param {Exhibit} exhibit
 * @param {Palette} palette
 */
function drawing(exhibit, palette) {
    const view = report.views[exhibit.view];
    const { width, height } = view;
    const { reach } = exhibit;
    const names = [...new Set(exhibit.marks.map((mark) => report.labels[mark.trace.label]))];
    // The first mark is the one that matters most, so it is drawn last.
    const marks = [...exhibit.marks].reverse();
    return svg(
        "svg",
        {
            class: "drawing" + (view.picture === undefined ? " blank" : "") + (marks.length === 0 ? " unmarked" : ""),
            viewBox: `0 0 ${width} ${height}`,
            role: "img",
            "aria-label": [view.image, ...names].join(", "),
        },
        svg(
            "svg",
            { width, height },
            view.picture === undefined
                ? svg("rect", { class: "frame", width, height })
                : svg("image", { href: report.pictures[view.picture], width, height, preserveAspectRatio: "none" }),
            ...view.others.map((other) => outline(other, "context " + palette(other.label))),
            reach && svg("circle", { class: "reach", cx: reach.x, cy: reach.y, r: reach.radius }),
            ...marks.map((mark) => outline(mark.trace, "halo")),
            ...marks.map((mark) => outline(mark.trace, "mark " + palette(mark.trace.label, mark))),
            ...nameTags(exhibit.marks, view, palette),
        ),
    );
}

/**
 * @param {Trace} trace
 * @param {string} classes
 */
function outline(trace, classes) {
    return svg("path", { d: trace.path, class: classes + (trace.dots ? " dots" : "") });
}

/** @typedef {{left: number, right: number, y: number, bottom: number}} Bounds */

/**
 * The largest share of any of the things that a name would hide.
 *
 * @param {Bounds[]} things
 * @param {Bounds} tag
 */
function hidden(things, tag) {
    return things.reduce((most, { left, right, y, bottom }) => {
        const across = Math.max(0, Math.min(right, tag.right) - Math.max(left, tag.left));
        const down = Math.max(0, Math.min(bottom, tag.bottom) - Math.max(y, tag.y));
        return Math.max(most, (across * down) / Math.max(1, (right - left) * (bottom - y)));
    }, 0);
}

/**
 * Names each label once, above its first object, or nearby where it would hide a small object or another name.
 *
 * @param {Mark[]} marks
 * @param {View} view
 * @param {Palette} palette
 */
function nameTags(marks, view, palette) {
    /** @type {Bounds[]} */
    const taken = [];
    const firsts = marks.filter((mark) => mark === marks.find((other) => other.trace.label === mark.trace.label));
    // A name would hide the neighbours of a point. The legend names those.
    return firsts
        .filter((mark) => !mark.trace.dots)
        .map((mark) => {
            const name = shortened(report.labels[mark.trace.label], 20);
            const width = TAG_LETTER * ([...name].length + 1);
            const x = Math.max(0, Math.min(mark.x, view.width - width));
            /** @param {number} top */
            const tag = (top) => ({ left: x, right: x + width, y: top, bottom: top + TAG_HEIGHT });
            const [{ y } = { y: 0 }] = [
                mark.y - TAG_HEIGHT,
                mark.bottom,
                mark.y,
                mark.y - 2 * TAG_HEIGHT,
                mark.bottom + TAG_HEIGHT,
            ]
                .filter((top) => top >= 0 && top + TAG_HEIGHT <= view.height)
                .map((top, rank) => ({
                    y: top,
                    harm: rank / 10 + hidden(marks, tag(top)) + 20 * hidden(taken, tag(top)),
                }))
                .sort((a, b) => a.harm - b.harm);
            taken.push(tag(y));
            return svg(
                "g",
                { class: "name " + palette(mark.trace.label, mark) },
                svg("rect", { x, y, width, height: TAG_HEIGHT, rx: 6 }),
                svg("text", { x: x + width / 2, y: y + 0.73 * TAG_HEIGHT }, name),
            );
        });
}

/**
 * A drawing with its caption. Pressing it shows it large.
 *
 * @param {Exhibit} exhibit
 * @param {Palette} palette
 * @param {Child[]} heading
 */
function card(exhibit, palette, ...heading) {
    const view = report.views[exhibit.view];
    const caption = () => [
        exhibit.caption && html("p", {}, exhibit.caption),
        html("span", { class: "image" }, view.image),
        view.note && html("small", {}, view.note),
    ];
    const button = html("button", { type: "button", title: "Enlarge" }, drawing(exhibit, palette));
    button.addEventListener("click", () => {
        const objects = exhibit.marks.map((mark) =>
            html("li", { class: palette(mark.trace.label, mark) }, `${report.labels[mark.trace.label]} #${mark.id}`),
        );
        enlarge(drawing(exhibit, palette), ...caption(), html("ul", { class: "legend" }, ...objects));
    });
    const isEmpty = view.picture === undefined && view.others.length + exhibit.marks.length === 0;
    return html("figure", { class: "card" }, !isEmpty && button, html("figcaption", {}, ...heading, ...caption()));
}

/**
 * @param {SVGElement} picture
 * @param {Child[]} caption
 */
function enlarge(picture, ...caption) {
    const close = html("button", { type: "button", class: "plain" }, "Close");
    const dialog = html("dialog", { "aria-label": "Enlarged picture" }, picture, html("div", {}, ...caption), close);
    dialog.addEventListener("click", (event) => {
        if (event.target === close || event.target === dialog) {
            dialog.close();
        }
    });
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
}

/**
 * @param {string} title
 * @param {Exhibit[]} exhibits
 * @param {Palette} palette
 */
function gallery(title, exhibits, palette, remark = "") {
    const cards = exhibits.map((exhibit) => card(exhibit, palette));
    return (
        cards.length > 0 &&
        html(
            "div",
            { class: "gallery" },
            html("h3", {}, title, html("small", {}, remark)),
            html("div", { class: "cards" }, ...cards),
        )
    );
}
