// A dot for each unit, in a lane for each group.

const GOLDEN_RATIO = 0.618034;

/**
 * @param {Lane[]} lanes
 * @param {[number, number]} span
 */
function unitScale(lanes, span) {
    return linearScale(rangeOf([0, ...lanes.flatMap((lane) => lane.dots.map((dot) => dot.value))]), span);
}

/**
 * @param {Lane[]} lanes
 * @param {Scale} x
 * @param {{height: number, radius: number}} size
 */
function unitLanes(lanes, x, { height, radius }) {
    return lanes.flatMap(({ mean, dots }, group) => {
        const middle = height * (group + 0.5);
        const drawn = dots.map((dot, at) =>
            svg(
                "circle",
                {
                    class: "dot unit g" + (group % COLOURS),
                    cx: x.at(dot.value),
                    // Neighbours in value get heights far apart.
                    cy: middle + Math.max(0, height - 4 * radius) * (((0.5 + at * GOLDEN_RATIO) % 1) - 0.5),
                    r: dots.length > 60 ? radius / 2 : radius,
                },
                svg("title", {}, `${dot.unit}: ${rounded(dot.value)}`),
            ),
        );
        const line = `M${x.at(mean ?? 0)} ${middle - 0.4 * height}v${0.8 * height}`;
        return [...drawn, mean !== undefined && svg("path", { class: "mean", d: line })];
    });
}

/** @param {Lane[]} lanes */
function unitStrip(lanes) {
    const size = { height: 48 / lanes.length, radius: Math.min(3, 12 / lanes.length) };
    const few = lanes.map((lane) => ({
        ...lane,
        dots: lane.dots.filter((_, at) => at % Math.ceil(lane.dots.length / 60) === 0),
    }));
    const drawn = unitLanes(few, unitScale(few, [6, 214]), size);
    return svg("svg", { class: "strip", viewBox: "0 0 220 48", "aria-hidden": "true" }, ...drawn);
}

/**
 * @param {DifferenceRow} difference
 * @param {ComparisonBody} comparison
 */
function unitChart({ lanes, measure }, { groups, unit }) {
    const height = 56;
    const bottom = height * groups.length;
    // Scaled down to a phone, the names would be too small to read.
    const width = Math.min(720, Math.max(340, window.innerWidth - 60));
    const x = unitScale(lanes, [140, width - 20]);
    const names = groups.flatMap(({ name, units }, group) => {
        const some = lanes[group].units < units ? `${grouped(lanes[group].units)} of ` : "";
        const y = height * (group + 0.5);
        return [
            svg("text", { class: "end strong", x: 126, y: y - 3 }, shortened(name, 16), svg("title", {}, name)),
            svg("text", { class: "end", x: 126, y: y + 15 }, some + counted(units, unitNoun(unit))),
        ];
    });
    const chart = svg(
        "svg",
        {
            class: "units",
            viewBox: `0 0 ${width} ${bottom + 44}`,
            role: "img",
            "aria-label": `${measure}, for each ${unit}`,
        },
        ...uprightGrid(x, [0, bottom], (tick) => rounded(tick)),
        ...names,
        ...unitLanes(lanes, x, { height, radius: 6 }),
        svg("text", { class: "middle", x: 60 + width / 2, y: bottom + 40 }, measure),
    );
    const thinned = lanes.some((lane) => lane.dots.length < lane.units);
    const remark = thinned ? "Of a large group, evenly spaced ranks are drawn." : "A unit without a value has no dot.";
    return chartPanel(`A dot for each ${unit}`, "The upright line is the mean. " + remark, chart);
}

/** @param {string} key the descriptor that names the units, which need not be a noun */
function unitNoun(key) {
    return key === "image" ? key : "unit";
}
