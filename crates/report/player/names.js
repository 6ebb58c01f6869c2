// What the page calls rows, columns and squares. The sentences of a trace have these names already.

/** @import { Square, Trace } from "player/replay.js" */

/** @typedef {Record<"row" | "col", (index: number) => string>} Labels */

/**
 * The labels of a trace's rows and columns. A row off the board has none.
 * @type {(trace: Trace) => Labels}
 */
export const labelsOf = ({ names }) =>
  names ? { row: (row) => names.rows[row] ?? "", col: (col) => names.columns[col] ?? "" } : { row: String, col: String };

/**
 * A square's name: as in chess if the columns have letters, and otherwise row,column.
 * @type {(labels: Labels, square: Square) => string}
 */
export const nameOf = (labels, { row, col }) =>
  labels.col(0) === "a" ? labels.col(col) + labels.row(row) : `${labels.row(row)},${labels.col(col)}`;
