/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Strings become text nodes, so nothing is ever parsed as HTML.
 * @param {string} tag "svg:" before a name makes an SVG element
 * @param {Record<string, string | number>} attributes "--name" sets a CSS variable
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = /** @type {HTMLElement} */ (
    tag.startsWith("svg:")
      ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
      : document.createElement(tag)
  );
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else node.setAttribute(name, String(value));
  }
  node.append(...children);
  return node;
}

/** Words of the game, which a browser that translates the page must leave. @param {string} text */
export const verbatim = (text) => el("span", { translate: "no" }, text);

/** @param {string} sentence with one {name} in it @param {string} words */
export function withWords(sentence, words) {
  const [before, after] = sentence.split(/\{\w+\}/);
  return el("span", {}, before, verbatim(words), after);
}

/** @param {string} outline a path in a 24 by 24 box */
export const icon = (outline) =>
  el("svg:svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, el("svg:path", { d: outline }));

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];
