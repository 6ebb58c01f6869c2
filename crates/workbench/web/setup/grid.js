// A board that can be edited: its picture, and a button on each square.

import { clamp, copyOf, part } from "player/dom.js";
import { margins } from "player/geometry.js";
import { nameOf } from "player/names.js";
import { addElement, element } from "../controls.js";
import { chessName, drawBoard, labelsOf, namedSquares } from "./squares.js";

/** @import { Square } from "player/replay.js" */
/** @import { NamedBoard } from "./squares.js" */

/** @type {Record<string, Square>} */
const ARROWS = { arrowleft: { row: 0, col: -1 }, arrowright: { row: 0, col: 1 }, arrowup: { row: -1, col: 0 }, arrowdown: { row: 1, col: 0 } };

export class Grid {
  element = copyOf("grid");
  #cells = element(".cells", this.element);
  #size = 0;
  /** @type {Map<string, HTMLButtonElement>} By the squares' chess names. */
  #buttons = new Map();

  /**
   * @param {Record<string, (square: Square) => void>} actions What happens to a square on a `click`, on a `contextmenu`,
   *   and on a key, which is named in lower case.
   */
  constructor(actions) {
    this.actions = actions;
  }

  /** @param {NamedBoard} board */
  show(board) {
    if (board.size !== this.#size) this.#makeButtons(board.size);
    drawBoard(part(this.element, "svg", SVGSVGElement), board);
    const labels = labelsOf(board);
    for (const [name, square] of namedSquares(board.size)) {
      const title = nameOf(labels, square);
      const ariaLabel = title + (board.given.includes(name) ? ", queen" : board.blocked.includes(name) ? ", blocked" : "");
      Object.assign(this.#buttons.get(name) ?? {}, { title, ariaLabel });
    }
  }

  /** @param {number} size */
  #makeButtons(size) {
    const { margin, width } = margins((this.#size = size));
    this.#cells.style.cssText = `--size: ${size}; --start: ${(100 * margin) / width}%; --extent: ${(100 * size) / width}%`;
    this.#cells.replaceChildren();
    this.#buttons.clear();
    for (const [name, square] of namedSquares(size)) {
      const button = Object.assign(addElement(this.#cells, "button"), { value: name, tabIndex: this.#buttons.size === 0 ? 0 : -1 });
      for (const type of ["click", "contextmenu"].filter((type) => type in this.actions)) {
        button.addEventListener(type, (event) => {
          event.preventDefault();
          // Not every browser focuses a button that is clicked, and the keys are to go on from this square.
          button.focus();
          this.actions[type](square);
        });
      }
      button.addEventListener("keydown", (event) => this.#press(event, square));
      // The whole board is a single stop for Tab, at the square that last had the focus. Arrow keys move within it.
      button.addEventListener("focus", () => {
        element("[tabindex='0']", this.#cells).tabIndex = -1;
        button.tabIndex = 0;
      });
      this.#buttons.set(name, button);
    }
  }

  /** @type {(event: KeyboardEvent, square: Square) => void} */
  #press(event, square) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const key = event.key.toLowerCase();
    if (key in ARROWS) {
      const [row, col] = [square.row + ARROWS[key].row, square.col + ARROWS[key].col].map((index) => clamp(index, 0, this.#size - 1));
      this.#buttons.get(chessName({ row, col }, this.#size))?.focus();
    } else if (key in this.actions) {
      this.actions[key](square);
    } else {
      return;
    }
    event.preventDefault();
  }
}
