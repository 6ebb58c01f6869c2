// Draws a strategy's own data on its board. The drawing comes from the data alone, not from the queens. So if a faulty
// strategy forgets to remove a key from a set, the board shows a line with no queen on it.

import { path, signed } from "player/dom.js";
import { DIRECTIONS, LARGEST_SMALL_BOARD, margins, moved, ray, same, stamp } from "player/geometry.js";
import { columnsOf, numberedSquaresOf, numbersOf, squaresOf } from "player/memory.js";

/** @import { Field, Reading } from "player/memory.js" */
/** @import { Labels } from "player/names.js" */
/** @import { Square } from "player/replay.js" */

/**
 * @typedef {object} Scene
 * @property {number} size
 * @property {Labels} labels
 * @property {Square[]} placed
 * @property {Square[]} rejected
 * @property {number} nextRow The first row without a placed queen. Masks describe this one.
 * @property {Square} [tested] The square that the look-ups were about.
 * @property {number} [stepAbove] The step at which the search came to the row before the next one.
 */

/** @param {Field} field */
const isOnBoard = ({ kind, direction }) =>
  kind === "squares" || kind === "numbers" || ((kind === "set" || kind === "mask") && DIRECTIONS.has(direction));

/**
 * Markup for under the queens and for over them.
 * @param {Reading[]} readings
 * @param {Scene} scene
 */
export function overlay(readings, scene) {
  const drawn = { under: "", over: "" };
  for (const reading of readings.filter(({ field }) => isOnBoard(field))) {
    const { kind, look } = reading.field;
    const { under, over = "" } = (DRAWINGS[kind] ?? squareMarks)(reading, scene);
    drawn.under += `<g class="look-${look}">${under}</g>`;
    drawn.over += `<g class="look-${look}">${over}</g>`;
  }
  if (scene.nextRow < scene.size && readings.some(({ field, content }) => field.kind === "mask" && isOnBoard(field) && content)) {
    drawn.under += `<rect class="next-row" y="${scene.nextRow}" width="${scene.size}" height="1"/>`;
  }
  return { under: `<g class="overlay">${drawn.under}</g>`, over: `<g class="overlay">${drawn.over}</g>` };
}

/** @typedef {(reading: Reading, scene: Scene) => {under: string, over?: string}} Drawing */

/** @type {Partial<Record<Field["kind"], Drawing>>} */
const DRAWINGS = { set: keyLines, mask: bitLines, numbers: squareNumbers };

/**
 * Writes a number on each square, and boxes the least of them, as the textbook's figure of hill climbing does. The
 * number of a square that holds a queen goes into its corner.
 * @type {Drawing}
 */
function squareNumbers({ content }, { placed }) {
  const numbers = numberedSquaresOf(content);
  const least = Math.min(...numbers.map(({ number }) => number));
  const over = numbers.map(({ row, col, number }) => {
    const place = placed.some((queen) => same(queen, { row, col })) ? `${col + 0.75} ${row + 0.22}` : `${col + 0.5} ${row + 0.48}`;
    const box = number === least ? `<rect x="-.36" y="-.28" width=".72" height=".56" rx=".1"/>` : "";
    return `<g class="number ${box && "least"}" transform="translate(${place})">${box}<text>${signed(number)}</text></g>`;
  });
  return { under: "", over: over.join("") };
}

/** @type {Drawing} */
function squareMarks({ field, content }) {
  return { under: squaresOf(content).map((square) => stamp(`mark-${field.look}`, "mark", square)).join("") };
}

/**
 * Draws each key of a set as a line across the board. A key that was looked up but is not in the set is dashed.
 * @type {Drawing}
 */
function keyLines({ field: { direction }, content, lookedUp }, scene) {
  const { down } = DIRECTIONS.get(direction) ?? {};
  const keys = numbersOf(content);
  const drawn = { under: "", over: "" };
  for (const key of new Set([...keys, ...lookedUp])) {
    const squares = squaresOfLine(direction, key, scene.size);
    if (!down || squares.length === 0) continue;
    const state = !keys.includes(key) ? "missed" : lookedUp.includes(key) ? "asked" : "";
    drawn.under += path(`line ${state}`, [ray(moved(squares[0], down, -0.5), moved(squares[0], down, squares.length - 0.5))]);
    if (!state && scene.size > LARGEST_SMALL_BOARD) continue;
    const at = placeOfLabel(squares, down, scene);
    drawn.over +=
      `<g transform="translate(${at.col + 0.5} ${at.row + 0.5})"><g class="key ${state}">` +
      `<rect x="-.7" y="-.5" width="1.4" height="1" rx=".3"/><text>${direction === "row" ? scene.labels.row(key) : signed(key)}</text></g></g>`;
  }
  return drawn;
}

/**
 * Where a line's label goes. A row or a column has it on the axis, unless that would cover another name for the same
 * column. A diagonal has it on its lowest empty square, or at its end if no square is empty.
 * @type {(squares: Square[], down: Square, scene: Scene) => Square}
 */
function placeOfLabel(squares, down, { size, labels, placed, rejected, tested }) {
  if (down.row === 0 || (down.col === 0 && labels.col(0) === "0")) return moved(squares[0], down, -0.5 - margins(size).margin / 2);
  if (down.col === 0) return moved(squares[0], down, squares.length - 0.5);
  const empty = squares.filter((square) => ![...placed, ...rejected, tested].some((other) => other && same(other, square))).at(-1);
  // Shift the label off the square's centre, so that the labels of two diagonals through one square do not overlap.
  return empty ? moved(empty, down, 0.24 * down.col) : moved(squares[0], down, squares.length - 0.5);
}

/** @type {(direction: string, key: number, size: number) => Square[]} */
function squaresOfLine(direction, key, size) {
  return Array.from({ length: size }, (_, index) => {
    if (direction === "row") return { row: key, col: index };
    return { row: index, col: direction === "column" ? key : direction === "rising" ? key - index : index - key };
  }).filter((square) => isInside(square, size));
}

/** @type {(square: Square, size: number) => boolean} */
const isInside = ({ row, col }, size) => Math.min(row, col) >= 0 && Math.max(row, col) < size;

/**
 * Draws each set bit of a mask as a line from its square in the next row back to the queen that attacks that square. If
 * there is no such queen, the line runs to the board's edge.
 * @type {Drawing}
 */
function bitLines({ field: { direction }, content }, { size, placed, nextRow }) {
  const { down } = DIRECTIONS.get(direction) ?? {};
  if (!down || nextRow === size) return { under: "" };
  // In a mask of rows, a bit stands for a whole row.
  if (direction === "row") return { under: path("line", columnsOf(content).map((row) => ray({ row, col: -0.5 }, { row, col: size - 0.5 }))) };
  const drawn = columnsOf(content).map((col) => {
    const square = { row: nextRow, col };
    let from = square;
    while (isInside(from, size) && !placed.some((queen) => same(queen, from))) from = moved(from, down, -1);
    // The line stops short of the square's centre, so that the bits of three masks on one square can be told apart.
    const tip = moved(square, down, -0.22);
    const line = path("line", [ray(isInside(from, size) ? from : moved(from, down, 0.5), tip)]);
    return `${line}<circle class="mark" cx="${tip.col + 0.5}" cy="${tip.row + 0.5}" r=".14"/>`;
  });
  return { under: drawn.join("") };
}
