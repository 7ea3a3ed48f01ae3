// The page's elements: finding and making them, and the messages and dialogs that show over them.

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

/** Sets the text only if it differs, or a screen reader would read it out again.
 * @param {Element} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Words of the game, marked so that a browser does not translate them. @param {string} text */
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

let timer = 0;
/** @type {Map<string, string>} */
const banners = new Map();

/** A passing message; an empty one clears the last. @param {string} message */
export function toast(message) {
  clearTimeout(timer);
  byId("toast").textContent = message;
  timer = setTimeout(() => byId("toast").replaceChildren(), 2200 + 50 * message.length);
}

/** A message that stays until its subject gets an empty one.
 * @param {string} subject @param {string} message */
export function banner(subject, message) {
  banners.set(subject, message);
  write(byId("banner"), [...banners.values()].join(" ").trim());
}

/** For screen readers only. @param {string} message */
export function announce(message) {
  byId("spoken").textContent = message;
}

/** A native modal dialog takes the focus, holds it and gives it back. @param {string} id */
export function openDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  if (dialog.open) return;
  dialog.showModal();
  dialog.scrollTop = 0;
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
