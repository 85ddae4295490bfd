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
    const sought = asked === 1 ? report.views[examples[0].view].image : counted(asked, "example");
    const shown = neighbours.length < found ? ` The first ${grouped(neighbours.length)} are shown.` : "";
    const asking = html("div", { class: "cards" }, ...examples.map((example) => card(example, paletteOf([]))));
    return {
        title: `The ${found === 1 ? "image" : counted(found, "image")} most like ${sought}`,
        lead: "The nearest come first. Under each are the rules that speak most for the match, with their shares." + shown,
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
    figure.lastElementChild?.append(html("ul", { class: "reasons" }, ...lines));
    return figure;
}
