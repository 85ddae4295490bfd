// The report of `mine`.

/** @param {RuleRow} rule */
function confidence(rule) {
    return rule.count / rule.covered;
}

/**
 * @param {RulesBody} body
 * @returns {Page}
 */
function rulesPage({ census, found, tested, rules }) {
    const facts = [...censusFacts(census), counted(tested, "test")];
    if (rules.length === 0) {
        return {
            title: "No rule beats chance",
            lead: "Nothing that was tested is commoner than chance explains.",
            facts,
            parts: [],
        };
    }
    const list = listing({
        noun: "rule",
        items: rules,
        words: (rule) => rule.text + " " + rule.sentence,
        kind: (rule) => rule.kind,
        orders: [
            ["Rank", () => 0],
            ["Confidence", confidence],
            ["Lift", (rule) => rule.lift ?? Infinity],
            ["Count", (rule) => rule.count],
            ["Significance", (rule) => -rule.pAdjusted],
        ],
        layout: "rows",
        head: rowHead("Rule", "Observed against expected", "Lift", "Count"),
        build: (rule, place) => ruleRow(rule, place === 0),
    });
    const overview = html(
        "div",
        { class: "overview" },
        scatter(rules, (picked) => list.narrow(picked.text, (rule) => rule === picked)),
        rules.some((rule) => rule.labels.length > 0) &&
            network(rules, (label) => list.narrow(report.labels[label], (rule) => rule.labels.includes(label))),
    );
    return {
        title: counted(found, "rule") + (found === 1 ? " beats chance" : " beat chance"),
        lead:
            (rules.length < found ? `These are the best ${grouped(rules.length)}. ` : "") +
            "Each shows how often it holds, and how often chance would make it hold.",
        facts,
        parts: [section("Overview", overview), section("Rules", list.element)],
    };
}

/**
 * @param {RuleRow} rule
 * @param {boolean} open
 */
function ruleRow(rule, open) {
    const labels = [...rule.labels, ...rule.sketch.labels];
    const palette = paletteOf(labels);
    const summary = {
        icon: sketchIcon(rule.sketch, palette),
        title: rule.text,
        subtitle: rule.sentence,
        gauge: html("span", {}, bar("holds", confidence(rule), "observed"), bar("chance", rule.expected, "expected")),
        figures: /** @type {[string, string][]} */ ([
            ["lift", rule.lift === undefined ? "∞" : rounded(rule.lift, rule.lift < 2 ? 3 : 2) + "×"],
            ["count", grouped(rule.count)],
        ]),
    };
    const exceptions = rule.covered - rule.count;
    const things = rule.kind === "object" ? `${report.labels[rule.labels[0]]} objects` : "images";
    const figures = () =>
        terms([
            ["Observed", `${grouped(rule.count)} of ${grouped(rule.covered)} ${things}`],
            ["Expected", `${rounded(rule.expected * rule.covered)}, with ${rule.nullModel}`],
            ["About", `${rule.condition}: ${grouped(rule.covered)} of all ${grouped(rule.total)} ${things}`],
            [
                "Evidence",
                `${counted(rule.witnesses, "witness", "witnesses")}; adjusted\u00a0p\u00a0${probability(rule.pAdjusted)}`,
            ],
        ]);
    return row(
        summary,
        () => [
            html("aside", {}, sketchPanel(rule.sketch, labels)),
            html(
                "div",
                {},
                figures(),
                gallery(
                    "Examples",
                    rule.shown.examples,
                    palette,
                    `${rule.shown.examples.length} of ${grouped(rule.count)}`,
                ),
                gallery(
                    "Exceptions",
                    rule.shown.exceptions,
                    palette,
                    `${rule.shown.exceptions.length} of ${grouped(exceptions)}`,
                ),
                exceptions === 0 && html("p", { class: "remark" }, "The rule has no exception."),
                rule.shown.examples.length === 0 &&
                    html("p", { class: "remark" }, "No example is drawn. The command find lists them."),
            ),
        ],
        open,
    );
}
