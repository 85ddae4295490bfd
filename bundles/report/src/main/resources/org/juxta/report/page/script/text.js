// Numbers and words, the same in every locale.

/** @param {number} number */
function grouped(number) {
    return number.toLocaleString("en-US");
}

/**
 * @param {number} number
 * @param {string} noun
 */
function counted(number, noun, plural = noun + "s") {
    return `${grouped(number)} ${number === 1 ? noun : plural}`;
}

/**
 * Only 0 and 1 are ever shown as 0% and 100%.
 *
 * @param {number} share
 */
function percent(share) {
    const rounded = Math.round(100 * share);
    return rounded === 0 && share > 0 ? "<1%" : rounded === 100 && share < 1 ? ">99%" : rounded + "%";
}

/** @param {number} number */
function rounded(number, digits = 3) {
    return number.toLocaleString("en-US", { maximumSignificantDigits: digits }).replace("-", "−");
}

/** @param {number} p */
function probability(p) {
    return p === 0 ? "< 1e−300" : p < 0.001 ? p.toExponential(0).replace("-", "−") : rounded(p, 2);
}

/**
 * @param {string} text
 * @param {number} most
 */
function shortened(text, most) {
    const letters = [...text];
    return letters.length > most ? letters.slice(0, most - 1).join("") + "…" : text;
}

/** @param {Census} census */
function censusFacts(census) {
    return [counted(census.images, "image"), counted(census.objects, "object"), counted(census.labels, "label")];
}
