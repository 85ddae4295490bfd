// The report of `similar`.

/**
 * @param {SimilarBody} body
 * @returns {Page}
 */
function similarPage({ descriptor, indexed, asked, examples, found, neighbours }) {
    const list = listing({
        noun: "image",
        items: neighbours,
        words: ({ exhibit }) => report.views[exhibit.view].image,
        layout: "cards",
        build: (neighbour) => neighbourCard(neighbour, neighbours.indexOf(neighbour) + 1),
    });
    const sought = asked === 1 ? report.views[examples[0].view].image.split("/").pop() : counted(asked, "example");
    const shown = neighbours.length < found ? ` The first ${grouped(neighbours.length)} are shown.` : "";
    const asking = html("div", { class: "cards sought" }, ...examples.map((example) => card(example, paletteOf([]))));
    return {
        title: `The ${found === 1 ? "image" : counted(found, "image")} most like ${sought}`,
        lead: "The nearest come first." + shown,
        facts: [counted(indexed, "tile") + " in the index", "descriptor " + descriptor],
        parts: [html("div", { class: "similar" }, section("Sought", asking), section("Found", list.element))],
    };
}

/**
 * @param {NeighbourCard} neighbour
 * @param {number} rank
 */
function neighbourCard({ distance, reasons, exhibit }, rank) {
    const heading = html("span", { class: "rank" }, html("b", {}, String(rank)), "distance " + rounded(distance));
    const figure = card(exhibit, paletteOf([]), heading);
    const lines = reasons.map(({ rule, share }) => html("li", {}, html("span", {}, rule), percent(share)));
    if (lines.length > 0) {
        const why = html("summary", {}, "Rules behind the match");
        figure.lastElementChild?.append(html("details", { class: "reasons" }, why, html("ul", {}, ...lines)));
    }
    return figure;
}
