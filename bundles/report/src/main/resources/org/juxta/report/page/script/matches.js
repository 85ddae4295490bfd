// The report of `find`.

/**
 * @param {MatchesBody} body
 * @returns {Page}
 */
function matchesPage({ census, query, sketch, images, matches, cut, exhibits }) {
    const labels = sketch.labels;
    const list = listing({
        noun: "image",
        items: exhibits,
        words: (exhibit) => report.views[exhibit.view].image,
        layout: "cards",
        build: (exhibit) => card(exhibit, paletteOf(labels)),
    });
    const share = census.images > 0 && bar("images", images / census.images, "observed");
    const found =
        sketch.figures.length === 0 ? "It holds" : (cut ? "At least " : "") + counted(matches, "match", "matches");
    const tally = `${found} in ${grouped(images)} of ${counted(census.images, "image")}`;
    const asked = html(
        "div",
        { class: "panel asked" },
        html("div", {}, html("code", { class: "query" }, query), html("p", {}, tally), share),
        labels.length > 0 && sketchPanel(sketch, labels),
    );
    return {
        title: images === 0 ? "No image matches" : counted(images, "image") + (images === 1 ? " matches" : " match"),
        lead: exhibits.length < images ? `The first ${grouped(exhibits.length)} are shown.` : "",
        facts: censusFacts(census),
        parts: [section("Query", asked), images > 0 && section("Matches", list.element)],
    };
}
