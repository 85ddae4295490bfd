// The report of `compare`.

/**
 * @param {ComparisonBody} body
 * @returns {Page}
 */
function comparisonPage(body) {
    const { census, by, groups, found, differences } = body;
    const list = listing({
        noun: "difference",
        items: differences,
        words: (difference) => [difference.text, difference.kind, difference.sentence].join(" "),
        kind: (difference) => difference.kind,
        orders: [
            ["Rank", () => 0],
            ["Effect", (difference) => Math.abs(difference.effect ?? Infinity)],
            ["Significance", (difference) => -difference.pAdjusted],
        ],
        layout: "rows",
        head: rowHead("Difference", "Units by group", "Effect", "Adjusted p"),
        build: (difference, place) => differenceRow(difference, body, place === 0),
    });
    const keys = groups.map(({ name, units }, group) =>
        html("li", { class: "g" + (group % COLOURS) }, `${name}: ${counted(units, unitNoun(body.unit))}`),
    );
    return {
        title: `${found === 0 ? "No difference" : counted(found, "difference")} by ${by}`,
        lead:
            found === 0
                ? "Nothing differs by more than chance explains. With few units, a true difference can stay hidden."
                : (differences.length < found ? `These are the first ${grouped(differences.length)}. ` : "") +
                  "Abundance is how much there is of a label. Arrangement is how its objects lie, however many they are.",
        facts: censusFacts(census),
        parts: [
            section("Groups", html("ul", { class: "legend groups" }, ...keys)),
            found > 0 && section("Differences", list.element),
        ],
    };
}

/**
 * @param {DifferenceRow} difference
 * @param {ComparisonBody} comparison
 * @param {boolean} open
 */
function differenceRow(difference, comparison, open) {
    const { text, sentence, kind, labels, group, reference, effect, low, high, pAdjusted, sketch } = difference;
    const palette = paletteOf(labels);
    const summary = {
        icon: sketchIcon(sketch, palette),
        title: text,
        subtitle: html("span", {}, html("span", { class: "badge" }, kind), sentence),
        gauge: unitStrip(difference.lanes),
        figures: /** @type {[string, string][]} */ ([
            ["effect", effect === undefined ? "–" : rounded(effect, 2)],
            ["adjusted p", probability(pAdjusted)],
        ]),
    };
    const interval = low !== undefined && high !== undefined && `${rounded(low)} to ${rounded(high)}`;
    return row(
        summary,
        () => [
            html("aside", {}, sketchPanel(sketch, labels)),
            html(
                "div",
                {},
                terms([
                    ["Contrast", `${group} against ${reference}`],
                    [
                        "Effect, as log₂ of the ratio",
                        effect !== undefined && `${rounded(effect)}, or ${rounded(2 ** effect, 2)} times as much`,
                    ],
                    ["95% interval", interval],
                    ["Adjusted p", probability(pAdjusted)],
                ]),
                unitChart(difference, comparison),
                gallery("Examples", difference.examples, palette, "from the group that has more"),
            ),
        ],
        open,
    );
}
