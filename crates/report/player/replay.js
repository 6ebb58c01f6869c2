// The types of a trace as src/trace/page/mod.rs writes it, and a cursor that moves through one search in either
// direction.

/**
 * @typedef {{row: number, col: number}} Square
 * @typedef {Square & {from: number}} Move
 *
 * @typedef {{sentence: string, sourceLine?: number} & (
 *   | {event: "start"}
 *   | {event: "place"} & Square
 *   | {event: "remove", jump?: true} & Square
 *   | {event: "reject", reason: string, by?: Square} & Square
 *   | {event: "move" | "refuse", cost: number} & Move
 *   | {event: "generation", columns: number[], cost: number}
 *   | {event: "dead-end", starved?: Partial<Square>}
 *   | {event: "solution", columns: number[]}
 *   | {event: "end", reason: string}
 * )} Action
 *
 * @typedef {"list" | "set" | "mask" | "squares" | "note" | "numbers"} Kind
 *
 * @typedef {object} Strategy
 * @property {string} name
 * @property {string} summary
 * @property {boolean} backtracks Whether it has a search tree. If not, it repairs one board.
 * @property {{source: string | null, showsRejections: boolean} | null} program Set if it is somebody's program.
 * @property {[event: string, text: string][]} pseudocode
 * @property {[name: string, direction: string, meaning: string][]} captions
 *
 * @typedef {object} Tables
 * @property {[name: string, kind: Kind][]} fields
 * @property {[field: number, content: number[] | string][]} values
 * @property {number[][]} states The numbers of each one's values. The first is that before any step.
 * @property {[name: string, keys: number[]][][]} lookUps
 *
 * @typedef {object} Search
 * @property {Strategy} strategy
 * @property {number[]} steps For each step, and then for the ending: the numbers of its action, its state and
 *   its look-ups (-1 if not recorded), and the growth of each counter.
 * @property {Tables} memory
 * @property {string | null} explanation Why it gave up, or failed.
 * @property {[step: number, {square: [number, number], why: string}] | null} wrong A program's first wrong step.
 *
 * @typedef {object} Trace
 * @property {number} size
 * @property {Square[]} given
 * @property {Square[]} blocked
 * @property {string | null} conflict Why the given queens alone leave no solution.
 * @property {{key: string, rows: string[], columns: string[]} | null} names Set unless rows and columns count from 0.
 * @property {Search[]} searches
 * @property {Action[]} actions
 */

/**
 * A step is stored as seven consecutive numbers in `steps`. This is the offset of each among the seven. A local search
 * has no nodes, and counts its own steps in their place.
 */
export const SLOT = { action: 0, state: 1, lookUps: 2, nodes: 3, tried: 4, deadEnds: 5, checks: 6 };
const COUNTERS = [SLOT.nodes, SLOT.tried, SLOT.deadEnds, SLOT.checks];
const STRIDE = Object.keys(SLOT).length;

/** @type {Action} */
const START = { event: "start", sentence: "Press Play to start, or › for one step." };

export class Replay {
  step = 0;
  /** @type {number[]} The steps that place or move a queen. */
  places = [];
  /** @type {number[]} The steps that are solutions. */
  solutions = [];
  /** @type {number[]} The steps at which the search starts to jump back over rows that are not to blame. */
  jumps = [];
  /** @type {Set<Action["event"]>} The kinds of event that the search has. */
  events = new Set();
  /** @type {Map<number, Move[]>} For the step of each generation, the moves that lead to its best board. */
  #leaps = new Map();
  #totals = COUNTERS.map(() => 0);

  /**
   * @param {Trace} trace
   * @param {Search} search
   */
  constructor(trace, search) {
    this.trace = trace;
    this.search = search;
    /** The number of the last step. Steps count from 1, step 0 is the starting board, and the ending is not a step. */
    this.length = search.steps.length / STRIDE - 1;
    this.ending = /** @type {Action & {event: "end"}} */ (this.action(this.length + 1));
    /** For each square, row by row, how many queens the search has on it at the current step. */
    this.occupied = new Int32Array(trace.size ** 2);
    /** @type {number[]} The column in which each row's queen last came to stand. */
    const columns = [];
    for (let step = 1; step <= this.length; step++) {
      const action = this.action(step);
      const { event } = action;
      if (event === "generation") this.#leaps.set(step, action.columns.map((col, row) => ({ row, from: columns[row], col })));
      for (const { row, col } of event === "place" ? [action] : this.moves(step)) columns[row] = col;
      this.events.add(event);
      if (event === "place" || event === "move" || event === "generation") this.places.push(step);
      if (event === "solution") this.solutions.push(step);
      if ("jump" in action && !("jump" in this.action(step - 1))) this.jumps.push(step);
    }
  }

  /** Whether the search moves queens along their rows, on a board that is always full. */
  get movesQueens() {
    const events = [...this.events, ...this.search.strategy.pseudocode.map(([event]) => event)];
    return events.includes("move") || events.includes("generation");
  }

  /** What a local search counts as one of its own steps, such as "generation". */
  get unit() {
    if (this.#leaps.size > 0) return "generation";
    if (this.events.has("refuse")) return "proposal";
    return this.movesQueens ? "move" : "swap";
  }

  get hasEnded() {
    return this.step === this.length;
  }

  /**
   * The nodes, squares tried, dead ends and checks so far. At the end they include what the search counted after its
   * last step.
   */
  get counters() {
    return COUNTERS.map((slot, index) => this.#totals[index] + (this.hasEnded ? this.read(this.length + 1, slot) : 0));
  }

  /** @type {(step: number, slot: number) => number} */
  read(step, slot) {
    return this.search.steps[(step - 1) * STRIDE + slot];
  }

  /** @param {number} step */
  effortOf(step) {
    return { tried: this.read(step, SLOT.tried), checks: this.read(step, SLOT.checks) };
  }

  /** @param {number} step */
  action(step = this.step) {
    return step === 0 ? START : this.trace.actions[this.read(step, SLOT.action)];
  }

  /**
   * The queens that a step moves along their rows.
   * @type {(step: number) => Move[]}
   */
  moves(step) {
    const action = this.action(step);
    return action.event === "move" ? [action] : this.#leaps.get(step) ?? [];
  }

  /**
   * Goes to `step`, or to the end of a search that has fewer.
   * @param {number} step
   */
  seek(step) {
    while (this.step < Math.min(step, this.length)) this.#apply(++this.step, 1);
    while (this.step > step) this.#apply(this.step--, -1);
  }

  /**
   * The queens that the search has put on the board. A search also places the given queens, when it reaches them.
   * @returns {Square[]}
   */
  placed() {
    const { size } = this.trace;
    const indices = [...this.occupied.keys()].filter((index) => this.occupied[index] > 0);
    return indices.map((index) => ({ row: Math.floor(index / size), col: index % size }));
  }

  /**
   * @param {number} step
   * @param {1 | -1} direction 1 to take the step, or -1 to undo it.
   */
  #apply(step, direction) {
    for (let index = 0; index < COUNTERS.length; index++) this.#totals[index] += direction * this.read(step, COUNTERS[index]);
    const action = this.action(step);
    if ((action.event === "place" || action.event === "remove") && action.col < this.trace.size) {
      this.occupied[action.row * this.trace.size + action.col] += action.event === "place" ? direction : -direction;
    }
    for (const { row, from, col } of this.moves(step)) {
      this.occupied[row * this.trace.size + from] -= direction;
      this.occupied[row * this.trace.size + col] += direction;
    }
  }
}

/**
 * How many of the ascending `steps` are at or before `step`, by binary search.
 * @param {number[]} steps
 * @param {number} step
 */
export function reached(steps, step) {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[middle] <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}
