// Small helpers for the document.

/**
 * The element that player.html has for `selector`.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function part(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new TypeError(`the page has no ${selector}`);
  return element;
}

/**
 * A fresh copy of a template in player.html.
 * @param {string} id
 */
export function copyOf(id) {
  return part(document.importNode(part(document, `#${id}`, HTMLTemplateElement).content, true), "*", HTMLElement);
}

/**
 * Adds an item to a list.
 * @param {Element} list
 * @param {string} text
 */
export function addItem(list, text) {
  const item = document.createElement("li");
  item.textContent = text;
  return list.appendChild(item);
}

/**
 * An SVG path, as markup.
 * @param {string} className
 * @param {string[]} pieces
 */
export function path(className, pieces) {
  return pieces.length > 0 ? `<path class="${className}" d="${pieces.join("")}"/>` : "";
}

export const grouped = new Intl.NumberFormat("en").format;

const LISTS = new Intl.ListFormat("en-GB");

/** @type {(items: string[]) => string} */
export const listed = (items) => LISTS.format(items);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A number with a true minus sign.
 * @param {number} number
 */
export const signed = (number) => String(number).replace("-", "−");

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
