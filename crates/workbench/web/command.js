// The command line that gives what a view shows.

import { addElement } from "./controls.js";
import { about } from "./server.js";
import { locate } from "./setup/squares.js";

/**
 * Quotes a word, if needed, so that a POSIX shell takes it literally.
 * @param {string} word
 */
const quoted = (word) => (/^[\w.,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`);

/**
 * A flag with its list, or nothing for an empty one.
 * @type {(flag: string, items: string[]) => string[]}
 */
export function listFlag(flag, items) {
  if (items.length === 0) return [];
  // Join with "=" if the list starts with a hyphen, since after a space it would be taken for another flag.
  return [`${flag}${items[0].startsWith("-") ? "=" : " "}${quoted(items.join(","))}`];
}

/**
 * A board, or a range of sizes, with its squares in the page's naming. A `ROW,COL` that is typed always counts from 0,
 * so under the naming from 1 the squares keep their chess names.
 * @param {{n: number, to?: number, given: string[], blocked: string[], squares: string}} boards
 */
export function boardWords({ n, to = n, given, blocked, squares }) {
  /** @param {string[]} names */
  const typed = (names) => (squares === "from-0" ? locate(names, n).map(({ row, col }) => `(${row},${col})`) : names);
  return [n === to ? `${n}` : `${n}-${to}`, ...listFlag("--queen", typed(given)), ...listFlag("--block", typed(blocked))];
}

export class CommandLine {
  #code = document.createElement("code");
  #button = document.createElement("button");

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#button.ariaLabel = "Copy the command line";
    this.#button.addEventListener("click", () => this.#copy());
    element.append(this.#code, this.#button);
  }

  /** @param {string[]} words The words after the program's name. Without any, the line is hidden. */
  show(words) {
    this.element.hidden = words.length === 0;
    this.#code.replaceChildren(about.program);
    // Each word gets an element of its own, so that the style can keep a line from breaking inside a flag.
    for (const word of words) {
      this.#code.append(" ");
      addElement(this.#code, "span", word);
    }
    this.#button.textContent = "Copy";
  }

  async #copy() {
    this.#button.textContent = await navigator.clipboard.writeText(this.#code.textContent).then(() => "Copied", () => "Denied");
  }
}
