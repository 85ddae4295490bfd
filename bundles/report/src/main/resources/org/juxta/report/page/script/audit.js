// The report of `audit`.

/**
 * @param {AuditBody} body
 * @returns {Page}
 */
function auditPage({ census, found, conventions, findings }) {
    const suspects = listing({
        noun: "finding",
        items: findings,
        words: ({ rule, exhibit }) => [rule, exhibit.caption, report.views[exhibit.view].image].join(" "),
        kind: (finding) => finding.kind,
        layout: "cards",
        build: findingCard,
    });
    const checked = listing({
        noun: "convention",
        items: conventions,
        words: (convention) => convention.text,
        orders: [
            ["As checked", () => 0],
            ["Most broken", (convention) => convention.broken],
            ["Most cases", (convention) => convention.checked],
        ],
        layout: "rows",
        head: rowHead("Convention", "Share that keeps it", "Checked", "Broken"),
        build: conventionRow,
    });
    return {
        title: found === 0 ? "Nothing looks wrong" : counted(found, "finding") + " to look at",
        lead:
            found === 0
                ? "Nothing breaks the conventions that were checked."
                : (findings.length < found
                      ? `These are the ${grouped(findings.length)} most suspicious. `
                      : "The most suspicious come first. ") +
                  "The object in doubt is orange, and those that its reason names are blue.",
        facts: [...censusFacts(census), counted(conventions.length, "convention")],
        parts: [
            findings.length > 0 && section("Findings", suspects.element),
            conventions.length > 0 && section("Conventions", checked.element),
        ],
    };
}

/** @param {FindingCard} finding */
function findingCard({ kind, rule, score, ofImage, exhibit }) {
    const heading = html("span", { class: "rank" }, html("b", {}, kind), "score " + score.toFixed(2));
    /** @type {Palette} */
    const palette = (_, mark) => (!mark ? "other" : mark === exhibit.marks[0] && !ofImage ? "c0" : "c1");
    return card(exhibit, palette, heading, html("code", {}, rule));
}

/** @param {ConventionRow} convention */
function conventionRow({ text, checked, broken, sketch, shown }) {
    const labels = sketch?.labels ?? [];
    const palette = paletteOf(labels);
    const summary = {
        icon: sketch && sketchIcon(sketch, palette),
        title: text,
        subtitle:
            checked === 0 ? "applies to nothing here" : `kept by ${grouped(checked - broken)} of ${grouped(checked)}`,
        gauge: checked > 0 && bar("holds", 1 - broken / checked, "observed"),
        figures: /** @type {[string, string][]} */ ([
            ["checked", grouped(checked)],
            ["broken", grouped(broken)],
        ]),
    };
    return row(
        summary,
        () => [
            html("aside", {}, sketch && sketchPanel(sketch, labels)),
            html(
                "div",
                {},
                gallery("Examples", shown.examples, palette),
                gallery("Exceptions", shown.exceptions, palette),
                broken > 0 && !sketch && html("p", { class: "remark" }, "Its breaches are among the findings."),
                broken === 0 && html("p", { class: "remark" }, "Nothing breaks it."),
            ),
        ],
        false,
    );
}
