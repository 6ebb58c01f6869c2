// A strategy's own data: its fields, and what each holds at a step.

import { SLOT } from "player/replay.js";

/** @import { Kind, Replay, Square } from "player/replay.js" */

/**
 * A "look" is the number of a colour in board.css and of a shape in player.html. This table reserves a look for each
 * direction, so that a direction looks the same in every panel.
 */
const LOOKS = ["column", "falling", "rising", "", "row"];

/**
 * @typedef {object} Field
 * @property {number} number
 * @property {string} name
 * @property {Kind} kind
 * @property {string} direction
 * @property {string} meaning
 * @property {number} look Which colour it has, and as squares, which shape.
 *
 * @typedef {object} Reading
 * @property {Field} field
 * @property {number[] | string | undefined} content What the step left there, if anything.
 * @property {number[] | string | undefined} before What the step found there.
 * @property {number[]} lookedUp The keys or indexes that led to the step.
 */

export class Memory {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.tables = replay.search.memory;
    const { captions } = replay.search.strategy;
    /** @param {string} name */
    const rank = (name) => [...captions.map((caption) => caption[0]), name].indexOf(name);
    const unclaimed = [...LOOKS.keys()].filter((look) => !LOOKS[look] || !captions.some((caption) => caption[1] === LOOKS[look]));
    let turn = 0;
    /** @type {Field[]} In the order of their captions, and then of their first appearance. */
    this.fields = this.tables.fields
      .map(([name, kind], number) => ({ name, kind, number }))
      .sort((a, b) => rank(a.name) - rank(b.name))
      .map((field) => {
        const [, direction = "", meaning = ""] = captions[rank(field.name)] ?? [];
        const look = direction && LOOKS.includes(direction) ? LOOKS.indexOf(direction) : unclaimed[turn++ % unclaimed.length];
        return { ...field, direction, meaning, look };
      });
    /** The field with the reason for each step. That belongs to the step's sentence, and not with the other fields. */
    this.why = this.fields.find(({ name, kind }) => name === "why" && kind === "note");
    this.fields = this.fields.filter((field) => field !== this.why);
    /** The last step whose state was recorded. A long trace drops the later states to keep the page small. */
    this.lastStep = replay.length;
    while (this.lastStep > 0 && replay.read(this.lastStep, SLOT.state) < 0) this.lastStep--;
  }

  /**
   * Everything that `field` ever holds.
   * @param {Field} field
   */
  contents(field) {
    return this.tables.values.filter(([number]) => number === field.number).map(([, content]) => content);
  }

  /** @type {(field: Field, step: number) => number[] | string | undefined} */
  content(field, step) {
    const { states, values } = this.tables;
    const state = states[step > 0 ? this.replay.read(step, SLOT.state) : 0] ?? [];
    return state.map((number) => values[number]).find(([number]) => number === field.number)?.[1];
  }

  /** @type {(step: number) => Reading[]} */
  read(step) {
    const runs = this.tables.lookUps[this.replay.read(step, SLOT.lookUps)] ?? [];
    return this.fields.map((field) => ({
      field,
      content: this.content(field, step),
      before: this.content(field, step - 1),
      lookedUp: runs.flatMap(([name, keys]) => (name === field.name ? keys : [])),
    }));
  }
}

/**
 * The content of a list or a set.
 * @param {Reading["content"]} content
 */
export const numbersOf = (content) => (Array.isArray(content) ? content : []);

/**
 * Decodes numbers on squares, which are written as a row, a column and a number for each square.
 * @param {Reading["content"]} content
 */
export function numberedSquaresOf(content) {
  const flat = numbersOf(content);
  return Array.from({ length: flat.length / 3 }, (_, at) => ({ row: flat[3 * at], col: flat[3 * at + 1], number: flat[3 * at + 2] }));
}

/**
 * The columns whose bits are set in a mask such as "0101".
 * @param {Reading["content"]} content
 */
export const columnsOf = (content = "") => [...content].flatMap((bit, col) => (bit === "1" ? [col] : []));

/**
 * Decodes a set of squares, which is written as a mask in hex for each row, with column 0 as the lowest bit. "0 11" has
 * no square in row 0, and the squares 1,0 and 1,4.
 * @type {(content: Reading["content"]) => Square[]}
 */
export const squaresOf = (content = "") =>
  String(content).split(" ").flatMap((hex, row) => {
    const bits = [...BigInt(`0x0${hex}`).toString(2)].reverse().join("");
    return columnsOf(bits).map((col) => ({ row, col }));
  });
