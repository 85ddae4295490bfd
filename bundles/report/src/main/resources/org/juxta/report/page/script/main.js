// Puts the page together. It runs last.

/** @typedef {{title: string, lead: string, facts: string[], parts: Child[]}} Page */

/** @param {ReportBody} body */
function pageOf(body) {
    switch (body.kind) {
        case "rules":
            return rulesPage(body);
        case "matches":
            return matchesPage(body);
        case "audit":
            return auditPage(body);
        case "similar":
            return similarPage(body);
        case "comparison":
            return comparisonPage(body);
    }
}

/** @param {Origin} origin */
function originSection({ command, version, inputs, notes, extensions }) {
    /** @param {string[]} items */
    const lines = (items) => items.length > 0 && html("ul", {}, ...items.map((item) => html("li", {}, item)));
    const used = extensions.map((usage) => {
        const settings = Object.entries(usage.arguments).map(([name, value]) => `, ${name} ${value}`);
        return `${usage.kind} ${usage.name} ${usage.version}${settings.join("")}`;
    });
    const facts = terms([
        ["Command", html("code", {}, command)],
        ["Input", lines(inputs)],
        ["Summary", lines(notes)],
        ["Made with", lines(["Juxta " + version, ...used])],
    ]);
    return section("How this was made", html("div", { class: "panel origin", id: "origin" }, facts));
}

/** @param {Page} page */
function show({ title, lead, facts, parts }) {
    const inputs = report.origin.inputs.join(", ");
    document.title = `${title} · Juxta`;
    const wide = report.views.filter((view) => view.width > 1.15 * view.height);
    document.body.classList.toggle("square", 2 * wide.length < report.views.length);
    document.body.append(
        html(
            "header",
            {},
            html("p", { class: "brand" }, html("b", {}, "Juxta"), inputs),
            html("h1", {}, title),
            lead && html("p", { class: "lead" }, lead),
            html(
                "ul",
                { class: "facts" },
                ...facts.map((fact) => html("li", {}, fact)),
                html("li", {}, html("a", { href: "#origin" }, "Settings and caveats")),
            ),
        ),
        html("main", {}, ...parts, originSection(report.origin)),
    );
}

show(pageOf(report.body));
