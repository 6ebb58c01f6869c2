// Squares by their names in chess, such as b4, and boards that are given by those names. The address and the server
// always use them, whatever the page shows.

import { Board } from "player/board.js";

/** @import { Labels } from "player/names.js" */
/** @import { Square } from "player/replay.js" */

/** @typedef {{size: number, given: string[], blocked: string[], squares: string}} NamedBoard */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/**
 * A column's letters: a to z, then aa.
 * @type {(col: number) => string}
 */
const fileOf = (col) => (col < 26 ? "" : fileOf(Math.floor(col / 26) - 1)) + LETTERS[col % 26];

/** @type {(square: Square, size: number) => string} */
export const chessName = ({ row, col }, size) => `${fileOf(col)}${size - row}`;

/**
 * Every square of a board by its name, row by row.
 * @param {number} size
 */
export function namedSquares(size) {
  const all = Array.from({ length: size ** 2 }, (_, index) => ({ row: Math.floor(index / size), col: index % size }));
  return new Map(all.map((square) => [chessName(square, size), square]));
}

/**
 * Those of the named squares that are on a board of this size.
 * @type {(names: string[], size: number) => Square[]}
 */
export function locate(names, size) {
  const squares = namedSquares(size);
  return names.flatMap((name) => squares.get(name) ?? []);
}

/**
 * The labels of rows and columns, under a naming of `--squares`.
 * @type {(board: Pick<NamedBoard, "size" | "squares">) => Labels}
 */
export function labelsOf({ size, squares }) {
  if (squares === "chess") return { row: (row) => String(size - row), col: fileOf };
  /** @param {number} index */
  const number = (index) => String(squares === "from-1" ? index + 1 : index);
  return { row: number, col: number };
}

/**
 * Draws a board with its attacks, or else with the queens of a solution.
 * @type {(svg: SVGSVGElement, board: NamedBoard, solution?: number[]) => void}
 */
export function drawBoard(svg, board, solution) {
  const { size, given, blocked } = board;
  const drawing = new Board(svg, { size, given: locate(given, size), blocked: locate(blocked, size) }, labelsOf(board));
  drawing.draw([], solution ? { event: "solution", columns: solution, sentence: "" } : { event: "start", sentence: "" }, {}, { under: "", over: "" });
}
