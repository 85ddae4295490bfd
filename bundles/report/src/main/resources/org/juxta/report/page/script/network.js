// Which labels relate: the labels on a ring, joined where rules name both.

const MOST_LABELS = 24;

/**
 * @param {RuleRow[]} rules
 * @param {(label: number) => void} pick
 */
function network(rules, pick) {
    const links = linksOf(rules);
    const ring = ringOrder([...links.keys()].slice(0, MOST_LABELS), links);
    const [middleX, middleY, radius] = [245, 160, 142];
    /** @type {(label: number, reach?: number) => [number, number]} */
    const place = (label, reach = radius) => {
        // Even steps in height, and not in angle, keep the names at the top and bottom apart.
        const turn = (4 * (ring.indexOf(label) + 0.5)) / ring.length;
        const height = 1 - Math.abs(turn - 2);
        return [middleX + (turn > 2 ? -0.9 : 0.9) * reach * Math.sqrt(1 - height ** 2), middleY + reach * height];
    };
    const edges = ring.flatMap((a) =>
        [...(links.get(a) ?? [])]
            .filter(([b]) => a <= b && ring.includes(b))
            .map(([b, count]) => {
                const [[ax, ay], [bx, by]] = [place(a), place(b)];
                const [loopX, loopY] = place(a, radius - 11);
                const d = `M${ax} ${ay}Q${(ax + bx + 2 * middleX) / 4} ${(ay + by + 2 * middleY) / 4} ${bx} ${by}`;
                const line = a === b ? svg("circle", { cx: loopX, cy: loopY, r: 11 }) : svg("path", { d });
                return {
                    a,
                    b,
                    line: filled(line, { class: "link", "stroke-width": Math.min(5, 1 + Math.sqrt(count)) }, []),
                };
            }),
    );
    const nodes = ring.map((label) => {
        const [x, y] = place(label);
        const side = x < middleX ? -1 : 1;
        const name = report.labels[label];
        const node = svg(
            "g",
            { class: "node", tabindex: 0, role: "button", "aria-label": "Show the rules about " + name },
            svg("circle", { cx: x, cy: y, r: 5 }),
            svg("text", { x: x + 10 * side, y: y + 4, class: side < 0 ? "end" : "" }, shortened(name, 15)),
        );
        for (const [event, lit] of Object.entries({ mouseenter: true, focus: true, mouseleave: false, blur: false })) {
            node.addEventListener(event, () => {
                edges.forEach(({ a, b, line }) => line.classList.toggle("lit", lit && (a === label || b === label)));
            });
        }
        node.addEventListener("click", () => pick(label));
        node.addEventListener("keydown", (event) => {
            if (event.key === "Enter" || event.key === " ") {
                event.preventDefault();
                pick(label);
            }
        });
        return node;
    });
    const which =
        links.size > ring.length ? `The ${ring.length} labels of the best rules, of ${grouped(links.size)}. ` : "";
    const chart = svg("svg", { viewBox: "0 -6 490 332", id: "network" }, ...edges.map((edge) => edge.line), ...nodes);
    return chartPanel(
        "Which labels relate",
        which + "A line joins labels that share a rule. Choose a label to list its rules.",
        chart,
    );
}

/**
 * For each label, in the order of its best rule, how many rules tie it to each other label.
 *
 * @param {RuleRow[]} rules
 */
function linksOf(rules) {
    /** @type {Map<number, Map<number, number>>} */
    const links = new Map();
    for (const { labels } of rules) {
        for (const [at, label] of labels.entries()) {
            const counts = links.get(label) ?? new Map();
            links.set(label, counts);
            for (const other of new Set(at === 0 ? labels.slice(1) : labels.slice(0, 1))) {
                counts.set(other, (counts.get(other) ?? 0) + 1);
            }
        }
    }
    return links;
}

/**
 * Depth first, which puts linked labels side by side and so spares crossings.
 *
 * @param {number[]} labels
 * @param {Map<number, Map<number, number>>} links
 */
function ringOrder(labels, links) {
    /** @type {Set<number>} */
    const order = new Set();
    /** @param {number} label */
    function visit(label) {
        if (labels.includes(label) && !order.has(label)) {
            order.add(label);
            links.get(label)?.forEach((_, other) => visit(other));
        }
    }
    labels.forEach(visit);
    return [...order];
}
