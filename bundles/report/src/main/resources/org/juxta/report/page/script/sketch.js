// Diagrams of arrangements.

/**
 * @param {Sketch} sketch
 * @param {Palette} palette
 */
function sketchIcon(sketch, palette) {
    const byArea = [...sketch.figures].sort((a, b) => b.width * b.height - a.width * a.height);
    return svg(
        "svg",
        { class: "sketch", viewBox: "0 0 100 100", "aria-hidden": "true" },
        sketch.layout === "near" && svg("circle", { class: "reach", cx: 50, cy: 50, r: 44 }),
        ...byArea.map((figure) => sketchFigure(figure, sketch.layout === "placed", palette)),
    );
}

/**
 * @param {Figure} figure
 * @param {boolean} placed whether its place and size mean something
 * @param {Palette} palette
 */
function sketchFigure({ label, absent, x, y, width, height }, placed, palette) {
    const arm = Math.min(width, height, 24) / 4;
    // Another figure often lies in the middle of a large one.
    const large = Math.min(width, height) > 50;
    const [left, top] = large ? [x + 4, y + 4] : [x + width / 2 - arm, y + height / 2 - arm];
    return svg(
        "g",
        { class: palette(label) + (absent ? " absent" : "") },
        svg("rect", { x, y, width, height, rx: placed ? 2 : width / 2 }),
        absent && svg("path", { d: `M${left} ${top}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}` }),
    );
}

/**
 * @param {Sketch} sketch
 * @param {number[]} labels in the order of their colours
 */
function sketchPanel(sketch, labels) {
    const remarks = [
        sketch.layout === "near" && "Near each other, in any direction.",
        sketch.layout === "loose" && sketch.figures.length > 1 && "In one image; their places are not drawn.",
        sketch.figures.some((figure) => figure.absent) && "Crossed out: there is no such object.",
    ];
    return html(
        "figure",
        { class: "diagram" },
        sketch.figures.length > 0 && sketchIcon(sketch, paletteOf(labels)),
        html(
            "figcaption",
            {},
            legend(labels),
            ...sketch.tags.map((tag) => html("code", { class: "tag" }, tag)),
            ...remarks.map((remark) => remark && html("small", {}, remark)),
        ),
    );
}
