// Builds elements. Strings only ever become text nodes or attribute values, so users' text cannot become markup.

/**
 * @typedef {Node | string | false | undefined} Child
 * @typedef {Record<string, string | number>} Attributes
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, String(value));
    }
    for (const child of children) {
        if (child) {
            element.append(child);
        }
    }
    return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function html(tag, attributes = {}, ...children) {
    return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function svg(tag, attributes = {}, ...children) {
    return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
function section(title, ...children) {
    return html("section", {}, html("h2", {}, title), ...children);
}

/** @param {[string, Child][]} pairs */
function terms(pairs) {
    const given = pairs.filter(([, value]) => value);
    return html(
        "dl",
        {},
        ...given.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
    );
}

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
function field(name, control) {
    return html("label", { class: "field" }, html("span", {}, name), control);
}

/**
 * A list of choices whose values are their places.
 *
 * @param {string} id
 * @param {string[]} names
 */
function choices(id, names) {
    return html("select", { id }, ...names.map((name, place) => html("option", { value: place }, name)));
}
