// The report's data, and the colours of its labels.

/** @type {Report} */
const report = JSON.parse(document.getElementById("report")?.textContent ?? "");

const COLOURS = 6;

/** @typedef {(label: number, mark?: Mark) => string} Palette gives the class that colours an object */

/**
 * Colours go by a label's place in the finding at hand, since few colours can be told apart.
 *
 * @param {number[]} labels
 * @returns {Palette}
 */
function paletteOf(labels) {
    const distinct = [...new Set(labels)];
    if (distinct.length === 0) {
        return (label) => "c" + (label % COLOURS);
    }
    return (label) => (distinct.includes(label) ? "c" + (distinct.indexOf(label) % COLOURS) : "other");
}

/** @param {number[]} labels */
function legend(labels) {
    const palette = paletteOf(labels);
    const keys = [...new Set(labels)].map((label) => html("li", { class: palette(label) }, report.labels[label]));
    return html("ul", { class: "legend" }, ...keys);
}
