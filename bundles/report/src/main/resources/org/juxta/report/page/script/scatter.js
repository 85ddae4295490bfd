// Confidence against lift, with a dot for each rule.

const MOST_DOTS = 2000;

/**
 * @param {RuleRow[]} rules
 * @param {(rule: RuleRow) => void} pick
 */
function scatter(rules, pick) {
    const [left, right, top, bottom] = [58, 466, 12, 276];
    const drawn = rules.slice(0, MOST_DOTS);
    const lifts = rangeOf([1, ...drawn.map((rule) => rule.lift ?? 2)]);
    const x = (lifts[0] > 0 && lifts[1] > 5 ? ratioScale : linearScale)(lifts, [left, right]);
    const y = linearScale([0, 1], [bottom, top]);
    const largest = rangeOf(drawn.map((rule) => rule.count))[1] || 1;
    const dense = drawn.length > 100;
    const dots = drawn.reverse().map((rule) => {
        const dot = svg(
            "circle",
            {
                class: "dot " + (rule.kind === "object" ? "c1" : "c0"),
                cx: rule.lift === undefined ? right : x.at(rule.lift),
                cy: y.at(confidence(rule)),
                r: (dense ? 3 : 7) * (0.5 + Math.sqrt(rule.count / largest)),
            },
            svg("title", {}, rule.text),
        );
        dot.addEventListener("click", () => pick(rule));
        return dot;
    });
    const chart = svg(
        "svg",
        {
            viewBox: "0 0 490 320",
            role: "img",
            "aria-label": "Confidence against lift",
            id: "scatter",
            class: dense ? "dense" : "",
        },
        ...uprightGrid(x, [top, bottom], (tick) => rounded(tick, 6) + "×"),
        ...y.ticks.flatMap((tick) => [
            svg("path", { class: "grid", d: `M${left} ${y.at(tick)}H${right}` }),
            svg("text", { class: "end", x: left - 8, y: y.at(tick) + 4 }, percent(tick)),
        ]),
        svg("text", { class: "middle", x: (left + right) / 2, y: bottom + 38 }, "Lift: times as often as usual"),
        svg("text", { class: "middle", transform: `translate(11 ${(top + bottom) / 2}) rotate(-90)` }, "Confidence"),
        ...dots,
    );
    const which = rules.length > MOST_DOTS ? `The best ${grouped(MOST_DOTS)} rules. ` : "";
    const mixed = new Set(drawn.map((rule) => rule.kind === "object")).size > 1;
    const colours = mixed ? "Blue rules count objects, orange ones images. " : "";
    return chartPanel("Confidence against lift", which + colours + "A larger dot has more cases.", chart);
}
