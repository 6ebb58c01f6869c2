// A local search repairs one board, and so has no tree. Its picture is a chart of the cost that is left at each step.

import { grouped, part, path } from "player/dom.js";
import { lines } from "player/geometry.js";

/** @import { Memory } from "player/memory.js" */
/** @import { Replay, Square } from "player/replay.js" */

/** The picture's width, in the finest steps worth drawing. One unit of height is one conflict. */
const CHART_WIDTH = 600;
/** A chart with fewer steps than this is spaced as if it had this many, so that its first steps are not stretched. */
const FEWEST_STEPS = 12;

export class Repairs {
  /** @type {Record<"move" | "refuse", [step: number, cost: number][]>} The worse moves that were made, and refused. */
  worse = { move: [], refuse: [] };

  /**
   * @param {HTMLElement} figure
   * @param {Memory} memory
   */
  constructor(figure, memory) {
    const { replay } = memory;
    this.conflicts = countConflicts(replay);
    /** The chart starts where the board is first full. */
    this.first = Math.max(this.conflicts.findIndex((count) => count !== undefined), 0);
    for (let step = 1; step <= replay.length && replay.events.has("refuse"); step++) {
      const action = replay.action(step);
      if ((action.event === "move" || action.event === "refuse") && action.cost > (this.conflicts[step - 1] ?? 0)) {
        this.worse[action.event].push([step, action.cost]);
      }
    }
    const most = largest([...this.conflicts, ...this.worse.refuse.map(([, cost]) => cost)]) || 1;

    // A number of the strategy's own, such as a temperature, is scaled to fill the same height.
    const field = memory.fields.find(({ kind, direction }) => kind === "note" && direction === "curve");
    const own = this.conflicts.map((_, step) => (field && Number(memory.content(field, step))) ?? NaN);
    const scale = most / (largest(own) || 1);
    this.second = own.map((number) => (Number.isFinite(number) ? number * scale : undefined));

    this.svg = part(figure, "svg", SVGSVGElement);
    this.svg.setAttribute("viewBox", `0 ${-1.05 * most} ${CHART_WIDTH} ${1.1 * most}`);
    part(figure, ".scale li", HTMLElement).textContent = grouped(most);
    part(figure, ".of-second span", HTMLElement).textContent = field?.name ?? "";
    const unused = [...(field ? [] : [".of-second"]), ...(this.worse.refuse.length > 0 ? [] : [".of-worse"])];
    for (const key of unused.flatMap((selector) => [...figure.querySelectorAll(selector)])) key.remove();
    this.now = part(figure, ".now", HTMLElement);
  }

  /** @param {number} step */
  draw(step) {
    const spacing = CHART_WIDTH / Math.max(step - this.first, FEWEST_STEPS);
    /** @type {(at: number, height?: number) => string[]} */
    const point = (at, height) => (height === undefined ? [] : [`${Math.round((at - this.first) * spacing)} ${-height}`]);
    /** @param {(number | undefined)[]} heights */
    const curve = (heights) => {
      const points = [];
      for (let at = this.first; at < step; at += Math.ceil(1 / spacing)) points.push(...point(at, heights[at]));
      points.push(...point(step, heights[step]));
      return points.length > 0 ? [`M${points.join("L")}`] : [];
    };
    /** @param {[step: number, cost: number][]} moves */
    const dots = (moves) => [...new Set(moves.filter(([at]) => at <= step).map(([at, cost]) => `M${point(at, cost)}h0`))];
    const now = this.conflicts[step];
    this.svg.innerHTML = [
      path("edges", [`M0 0H${CHART_WIDTH}`]),
      path("refused", dots(this.worse.refuse)),
      path("second", curve(this.second)),
      path("curve", curve(this.conflicts)),
      path("taken", dots(this.worse.move)),
      path("here", point(step, now).map((here) => `M${here}h0`)),
    ].join("");
    this.now.textContent = now === undefined ? "not full yet" : `now: ${grouped(now)}`;
  }
}

/** @param {(number | undefined)[]} numbers */
function largest(numbers) {
  let most = 0;
  for (const number of numbers) most = Math.max(most, number || 0);
  return most;
}

/**
 * The conflicts at each step: the pairs of queens that share a line, plus the queens on blocked squares.
 *
 * Each step shows the count of the latest full board. Lifting a queen in order to move it would otherwise look like
 * progress, although it solves nothing.
 * @param {Replay} replay
 */
function countConflicts(replay) {
  const { size, given, blocked } = replay.trace;
  const forbidden = new Set(blocked.map(({ row, col }) => row * size + col));
  /** @type {Map<number, number>} */
  const queensOn = new Map();
  let total = 0;
  let queens = 0;
  /** @type {number | undefined} */
  let whenFull;
  /** @type {(square: Square, change: 1 | -1) => void} */
  const move = (square, change) => {
    queens += change;
    if (forbidden.has(square.row * size + square.col)) total += change;
    for (const line of lines(square)) {
      const before = queensOn.get(line) ?? 0;
      queensOn.set(line, before + change);
      total += change > 0 ? before : 1 - before;
    }
  };

  for (const queen of given) move(queen, 1);
  const fixedRows = new Set(given.map((queen) => queen.row));
  return Array.from({ length: replay.length + 1 }, (_, step) => {
    const action = replay.action(step);
    if ((action.event === "place" || action.event === "remove") && !fixedRows.has(action.row)) {
      move(action, action.event === "place" ? 1 : -1);
    }
    for (const { row, from, col } of replay.moves(step)) {
      move({ row, col: from }, -1);
      move({ row, col }, 1);
    }
    if (queens === size) whenFull = total;
    return whenFull;
  });
}
