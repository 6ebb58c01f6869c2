// A program's own source, with a mark on the line of the step. It is the user's text, and is never set as markup.

import { addItem } from "player/dom.js";

/** @import { Action } from "player/replay.js" */

/** Of a longer file, only the lines up to this one are shown. */
const MOST_LINES = 3000;

export class Source {
  /** @type {HTMLElement | undefined} */
  #lit;

  /**
   * @param {HTMLElement} list
   * @param {string} text
   * @param {Action} first The first step, whose line is in sight before the search begins.
   */
  constructor(list, text, first) {
    this.list = list;
    this.first = first;
    list.classList.add("source");
    list.tabIndex = 0;
    list.ariaLabel = "The program's source";
    this.items = text.trimEnd().split(/\r\n?|\n/, MOST_LINES).map((line) => addItem(list, line));
    // The list can scroll only once it is on the page, and has a height.
    new ResizeObserver(() => this.#scroll()).observe(list);
  }

  /** @param {Action} action */
  draw({ sourceLine = 0 }) {
    if (this.#lit) this.#lit.ariaCurrent = null;
    this.#lit = this.items[sourceLine - 1];
    if (this.#lit) this.#lit.ariaCurrent = "step";
    this.#scroll();
  }

  /** Scrolls only if the line is out of sight, so that the text stands still while the search plays. */
  #scroll() {
    const { list } = this;
    const item = this.#lit ?? this.items[(this.first.sourceLine ?? 0) - 1];
    if (!item || (item.offsetTop >= list.scrollTop && item.offsetTop + item.offsetHeight <= list.scrollTop + list.clientHeight)) return;
    list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  }
}
