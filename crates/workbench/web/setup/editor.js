// The board that the user sets up, with its given queens and blocked squares.

import { counted, listed, part } from "player/dom.js";
import { LARGEST_SMALL_BOARD } from "player/geometry.js";
import { element, enable, whenClicked } from "../controls.js";
import { about } from "../server.js";
import { Grid } from "./grid.js";
import { chessName, locate, namedSquares } from "./squares.js";

/** @import { Square } from "player/replay.js" */
/** @import { Change } from "./setup.js" */
/** @import { NamedBoard } from "./squares.js" */

/** @typedef {"given" | "blocked"} Tool */

export class Editor {
  /** @type {NamedBoard} */
  #board = { size: 0, given: [], blocked: [], squares: "" };
  #grid = new Grid({
    click: (square) => this.#toggle(square, /** @type {Tool} */ (part(document, "[name=tool]:checked", HTMLInputElement).value)),
    contextmenu: (square) => this.#toggle(square, "blocked"),
    q: (square) => this.#toggle(square, "given"),
    b: (square) => this.#toggle(square, "blocked"),
    delete: (square) => this.#toggle(square),
    backspace: (square) => this.#toggle(square),
  });

  /** @param {Change} change */
  constructor(change) {
    this.change = change;
    element("#cells").append(this.#grid.element);
    whenClicked(element("#clear"), () => change({ given: [], blocked: [] }));
  }

  /** @param {NamedBoard} board */
  show(board) {
    this.#board = board;
    this.#grid.show(board);
    element("#editor").classList.toggle("many-squares", board.size > LARGEST_SMALL_BOARD);
    enable(element("#clear"), board.given.length + board.blocked.length > 0);
    element("#off-board").textContent = offBoard(board);
  }

  /**
   * Puts the tool's queen or block on a square, in place of what it held. If the square already held that, or there is
   * no tool, the square is emptied.
   * @type {(square: Square, tool?: Tool) => void}
   */
  #toggle(square, tool) {
    const name = chessName(square, this.#board.size);
    const [given, blocked] = [this.#board.given, this.#board.blocked].map((names) => names.filter((other) => other !== name));
    if (tool && !this.#board[tool].includes(name)) (tool === "given" ? given : blocked).push(name);
    this.change({ given, blocked });
  }
}

/**
 * Says which queens and blocks are off the board at this size, and when they are back. It is "" if there are none.
 * @param {NamedBoard} board
 */
function offBoard({ size, given, blocked, squares }) {
  const onBoard = namedSquares(size);
  const [queens, blocks] = [given, blocked].map((names) => names.filter((name) => !onBoard.has(name)));
  const all = [...queens, ...blocks];
  if (all.length === 0) return "";
  const largest = about.limits.size;
  const needed = Math.max(...locate(all, largest).flatMap(({ row, col }) => [largest - row, col + 1]));
  const things = [...(queens.length > 0 ? [counted(queens.length, "queen")] : []), ...(blocks.length > 0 ? [counted(blocks.length, "block")] : [])];
  const [are, they] = all.length > 1 ? ["are", "They are all"] : ["is", "It is"];
  // A square that is off the board has no row and column there, so only chess can name it.
  const names = squares === "chess" && all.length <= 8 ? ` (${all.join(", ")})` : "";
  return `${listed(things)} of yours${names} ${are} off this board, and left out. ${they} back at N = ${needed}.`;
}
