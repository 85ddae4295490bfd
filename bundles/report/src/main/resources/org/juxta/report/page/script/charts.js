// Scales, axes and bars.

/** @typedef {{at: (value: number) => number, ticks: number[]}} Scale */

/**
 * A scale between round numbers that hold a range.
 *
 * @param {[number, number]} range
 * @param {[number, number]} span where its ends are drawn
 * @returns {Scale}
 */
function linearScale([low, high], [from, to]) {
    const rough = (high - low || Math.abs(high) || 1) / 5;
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
    const first = Math.floor(low / step);
    const steps = Math.max(1, Math.ceil(high / step) - first);
    return {
        at: (value) => from + ((value / step - first) / steps) * (to - from),
        ticks: Array.from({ length: steps + 1 }, (_, tick) => (first + tick) * step),
    };
}

/**
 * A logarithmic scale for a range of positive numbers that are not all equal.
 *
 * @param {[number, number]} range
 * @param {[number, number]} span
 * @returns {Scale}
 */
function ratioScale([low, high], [from, to]) {
    const factor = 2 ** Math.ceil(Math.log2(high / low) / 7);
    const power = (/** @type {number} */ value) => Math.log(value) / Math.log(factor);
    const first = Math.floor(power(low));
    const steps = Math.ceil(power(high)) - first;
    return {
        at: (value) => from + ((power(value) - first) / steps) * (to - from),
        ticks: Array.from({ length: steps + 1 }, (_, tick) => factor ** (first + tick)),
    };
}

/**
 * @param {number[]} values at least one
 * @returns {[number, number]}
 */
function rangeOf(values) {
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/**
 * Upright grid lines, named below.
 *
 * @param {Scale} scale
 * @param {[number, number]} span their top and bottom
 * @param {(tick: number) => string} name
 */
function uprightGrid(scale, [top, bottom], name) {
    return scale.ticks.flatMap((tick) => [
        svg("path", { class: "grid", d: `M${scale.at(tick)} ${top}V${bottom}` }),
        svg("text", { class: "middle", x: scale.at(tick), y: bottom + 17 }, name(tick)),
    ]);
}

/**
 * @param {string} name
 * @param {number} share
 * @param {"observed" | "expected"} look
 */
function bar(name, share, look) {
    const fill = html("span", { class: look });
    fill.style.width = 100 * share + "%";
    const track = html("span", { class: "track" }, fill);
    return html("span", { class: "bar" }, html("small", {}, name), track, html("b", {}, percent(share)));
}

/**
 * @param {string} title
 * @param {string} explanation
 * @param {SVGElement} chart
 */
function chartPanel(title, explanation, chart) {
    const caption = html("figcaption", {}, html("h3", {}, title), html("small", {}, explanation));
    return html("figure", { class: "panel chart" }, caption, chart);
}
