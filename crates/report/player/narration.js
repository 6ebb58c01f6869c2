// What a panel says of the step that it shows, and with "In step", of the way to its queen.

import { counted, grouped, listed } from "player/dom.js";
import { lines, same } from "player/geometry.js";
import { labelsOf, nameOf } from "player/names.js";

/** @import { Clock } from "player/clock.js" */
/** @import { Memory } from "player/memory.js" */
/** @import { Action, Replay, Square } from "player/replay.js" */

/**
 * @typedef {object} Words
 * @property {string} event What happened, and why.
 * @property {string} aside What a beginner may need besides, such as why each crossed square was rejected.
 * @property {string} cost The work that the queen took.
 *
 * @typedef {Action & {event: "reject"}} Rejection
 *
 * @typedef {object} Way What a search did for one queen, since it placed the queen before.
 * @property {boolean} hasQueen False for the way from the last queen to the search's end.
 * @property {number} tried
 * @property {number} checks
 * @property {Rejection[]} rejected The squares that it rejected on the board as it now stands.
 * @property {(Action & {event: "remove"})[]} removed The queens that left the board. A given one never does.
 * @property {Action} [turn] The dead end or the solution from which it backed up.
 */

/** More squares than this are only counted, since nobody would read their names. */
const MOST_NAMED = 8;

/** The longest words are looked for up to this time only, so that a long search opens quickly. */
const SURVEYED = 5000;
/** The words with the most letters need not take the most lines, so this many of them are kept. */
const CANDIDATES = 10;

/**
 * @param {Replay} replay
 * @param {number} queen From 1.
 */
export function wayTo(replay, queen) {
  /** @type {Way} */
  const way = { tried: 0, checks: 0, rejected: [], removed: [], hasQueen: queen <= replay.places.length };
  for (let step = (replay.places[queen - 2] ?? 0) + 1; step <= (replay.places[queen - 1] ?? replay.length); step++) {
    const { tried, checks } = replay.effortOf(step);
    way.tried += tried;
    way.checks += checks;
    const action = replay.action(step);
    if (action.event === "reject") way.rejected.push(action);
    if (action.event === "dead-end" || action.event === "solution") way.turn ??= action;
    if (action.event === "remove") {
      if (!replay.trace.given.some((given) => same(given, action))) way.removed.push(/** @type {Action & {event: "remove"}} */ (action));
      // The squares that were rejected before this belong to another board.
      way.rejected = [];
    }
  }
  return way;
}

export class Narrator {
  /** @param {Memory} memory */
  constructor(memory) {
    this.memory = memory;
    this.replay = memory.replay;
    this.labels = labelsOf(this.replay.trace);
  }

  /** @type {(step: number, way?: Way) => Words} */
  tell(step, way) {
    const { replay, memory } = this;
    const why = memory.why && memory.content(memory.why, step);
    // Add how the search ended, unless it stopped at its first solution, which the verdict already says.
    const end = step === replay.length && replay.ending.reason !== "solution" && replay.ending.sentence;
    const [retreat, action] = [way ? this.#retreat(way) : "", replay.action(step)];
    return {
      event: [retreat, !(retreat && action.event === "remove") && action.sentence, why, end].filter(Boolean).join(" "),
      aside: (way && this.#refusals(way.rejected)) || this.#help(step),
      cost: way?.hasQueen ? this.#cost(way) : "",
    };
  }

  /**
   * The words that are likely to take the most lines, of all that are told on this clock.
   * @param {Clock} clock
   */
  longest(clock) {
    const { replay } = this;
    /** @type {Map<string, Words>} */
    const distinct = new Map();
    for (let time = 0; time <= Math.min(clock.end(replay), SURVEYED); time++) {
      const queen = clock.queenAt(replay, time);
      const words = this.tell(clock.stepAt(replay, time), queen === undefined ? undefined : wayTo(replay, queen));
      distinct.set(words.event + words.aside + words.cost, words);
    }
    const all = [...distinct].sort(([a], [b]) => b.length - a.length).map(([, words]) => words);
    // An aside is in smaller type, so words with one cannot be compared with those that have none.
    return [true, false].flatMap((hasAside) => all.filter(({ aside }) => Boolean(aside) === hasAside).slice(0, CANDIDATES));
  }

  /**
   * What a step means, for someone who is new to search. Nothing is claimed of a program, which may be wrong.
   * @param {number} step
   */
  #help(step) {
    const { backtracks, program } = this.replay.search.strategy;
    const action = this.replay.action(step);
    if (program) return "";
    if (action.event === "start") return backtracks ? "It adds one queen at a time, and backs up if stuck." : "It puts all queens down, and then moves them.";
    if (action.event === "remove" && backtracks && !action.jump && step < this.replay.length) return "Backtracking: undo the last choice, and look for another.";
    if (action.event !== "solution") return "";
    // A user's own strategy may report a board that is no solution. In a true one, each queen has four lines to itself.
    const taken = new Set(action.columns.flatMap((col, row) => lines({ row, col })));
    return taken.size === 4 * this.replay.trace.size ? "All queens are placed, and none attacks another." : "";
  }

  /** @param {Square[]} squares */
  #names(squares) {
    return listed(squares.map((square) => nameOf(this.labels, square)));
  }

  /**
   * Says which queens have left the board, and why. Otherwise they would vanish without a word.
   * @param {Way} way
   */
  #retreat({ removed, turn }) {
    const { search } = this.replay;
    if (removed.length === 0) return "";
    const queens = removed.length > MOST_NAMED ? counted(removed.length, "queen") : `the queen${removed.length > 1 ? "s" : ""} on ${this.#names(removed)}`;
    const verb = !search.strategy.backtracks ? "Lift" : removed.some(({ jump }) => jump) ? "Jump back, and remove" : "Back up, and remove";
    return [turn && this.#cause(turn), `${verb} ${queens}.`].filter(Boolean).join(" ");
  }

  /**
   * Why the search turned back. That board is gone, so a dead end is told in the past.
   * @param {Action} turn
   */
  #cause(turn) {
    if (turn.event !== "dead-end") return "Look for another solution.";
    const { row, col } = turn.starved ?? {};
    if (row === undefined && col === undefined) return "That was a dead end.";
    return `That was a dead end: ${row === undefined ? `column ${this.labels.col(col ?? 0)}` : `row ${this.labels.row(row)}`} had no free square.`;
  }

  /** @param {Rejection[]} rejected */
  #refusals(rejected) {
    /** @type {Map<string, Rejection[]>} */
    const byCause = new Map();
    for (const rejection of rejected) {
      const cause = rejection.by ? nameOf(this.labels, rejection.by) : rejection.reason;
      byCause.set(cause, [...(byCause.get(cause) ?? []), rejection]);
    }
    if (byCause.size > MOST_NAMED) return `Rejected ${rejected.length} squares: a thin line leads from each cross to the queen that attacks it, if any.`;
    const clauses = [...byCause].map(([cause, group]) => {
      const squares = group.length > MOST_NAMED ? counted(group.length, "square") : this.#names(group);
      if (group[0].by) return `${cause} attacks ${squares}`;
      return `${squares} ${group.length > 1 ? "are" : "is"} ${cause === "blocked" ? "blocked" : "ruled out without an attack"}`;
    });
    return clauses.length > 0 ? `Rejected: ${clauses.join("; ")}.` : "";
  }

  /** @param {Way} way */
  #cost({ tried, checks }) {
    const { program } = this.replay.search.strategy;
    if (program && !program.showsRejections) return "";
    return `For this queen: ${counted(tried, "square")} tried${program ? "" : `, ${counted(checks, "check")}`}.`;
  }
}

/**
 * How a search ended: a name for the style, and words.
 * @param {Replay} replay
 */
export function verdict({ ending: { reason }, solutions, length, movesQueens, counters, unit, search }) {
  const steps = movesQueens ? counted(counters[0], unit) : counted(length, "step");
  if (search.wrong) return ["impossible", `✗ first wrong at step ${grouped(search.wrong[0])}`];
  if (reason === "crashed") return ["impossible", `✗ failed after ${steps}`];
  // A program that finds nothing has not shown that there is nothing.
  if (search.strategy.program && reason === "exhausted" && solutions.length === 0) return ["cut", `… no solution found, in ${steps}`];
  if (reason !== "solution" && reason !== "exhausted") return ["cut", `… ${reason === "gave-up" ? "gave up" : "cut short"} after ${steps}`];
  if (reason === "exhausted" && solutions.length > 0) return ["solved", `✓ ${counted(solutions.length, "solution")} in ${steps}`];
  return solutions.length > 0 ? ["solved", `✓ solved in ${steps}`] : ["impossible", `✗ impossible, in ${steps}`];
}
