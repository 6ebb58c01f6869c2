// The board: queens, attacked squares, and a mark for what just happened. One unit is one square.

import { part, path } from "player/dom.js";
import { lines, margins, ray, same, stamp, tile } from "player/geometry.js";
import { nameOf } from "player/names.js";

/** @import { Labels } from "player/names.js" */
/** @import { Way } from "player/narration.js" */
/** @import { Action, Move, Square, Trace } from "player/replay.js" */

/** @typedef {Pick<Trace, "size" | "given" | "blocked">} Puzzle */

/** The most labels along an edge of the board. More would touch each other. */
const MOST_LABELS = 12;

/**
 * Tells the style how large each board has come out, in pixels: its `--side`, the `--inset` that centres it, and the
 * `--unit` of one square. With those, its text stays legible at any size, and masks line up under its columns.
 */
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect: { width, height } } of entries) {
    const side = Math.min(width, height);
    const unit = side / /** @type {SVGSVGElement} */ (target).viewBox.baseVal.width;
    const owner = target.closest("section.panel") ?? target;
    if (side === 0 || !(owner instanceof HTMLElement || owner instanceof SVGElement)) continue;
    for (const [name, value] of Object.entries({ side, inset: (width - side) / 2, unit })) owner.style.setProperty(`--${name}`, String(value));
  }
});

export class Board {
  /** Whether attacked squares are hatched. On a board that is always full, that would be every square. */
  hatches = true;

  /**
   * @param {SVGSVGElement} svg
   * @param {Puzzle} trace
   * @param {Labels} names
   */
  constructor(svg, trace, names) {
    this.svg = svg;
    this.trace = trace;
    this.names = names;
    this.pieces = part(svg, ".pieces", SVGGElement);

    const { size, blocked } = trace;
    const { margin, width } = margins(size);
    svg.setAttribute("viewBox", `${-margin} ${-margin} ${width} ${width}`);
    svg.style.setProperty("--margin", String(margin));
    // Observing afresh gives a new report even if only N has changed.
    sizes.unobserve(svg);
    sizes.observe(svg);
    const every = [1, 2, 5, 10].find((gap) => size <= gap * MOST_LABELS) ?? size;
    let labels = "";
    for (let index = 0; index < size; index += every) {
      labels += `<text x="${index + 0.5}" y="${-margin / 2}">${names.col(index)}</text>`;
      labels += `<text x="${-margin / 1.8}" y="${index + 0.5}">${names.row(index)}</text>`;
    }
    part(svg, ".ground", SVGGElement).innerHTML =
      `<rect class="squares" width="${size}" height="${size}"/>` +
      `<g class="labels">${labels}</g>`;
    this.blocked = path("blocked", blocked.map(tile));
  }

  /**
   * @param {Square[]} placed
   * @param {Action} action
   * @param {Partial<Pick<Way, "rejected" | "removed">>} way What happened on the way to this action.
   * @param {{under: string, over: string}} overlay What to draw under the queens and over them.
   */
  draw(placed, action, { rejected = [], removed = [] }, overlay) {
    const { size, given } = this.trace;
    const standing = [...placed, ...given.filter((queen) => !placed.some((other) => same(queen, other)))];
    const solved = action.event === "solution";
    // Draw a solution from its own columns, since it may be the mirror image of the queens that are placed.
    const queens = solved ? action.columns.map((col, row) => ({ row, col })) : standing;
    this.pieces.innerHTML = [
      solved ? `<rect class="frame" width="${size}" height="${size}"/>` : path("attacked", this.hatches ? this.#attacked(queens).map(tile) : []),
      this.blocked,
      this.#ground(action),
      overlay.under,
      this.#mark(action),
      ...removed.map((square) => stamp("queen", "ghost earlier-ghost", square)),
      path("earlier-ray", rejected.flatMap((square) => (square.by ? [ray(square.by, square)] : []))),
      ...rejected.map((square) => stamp("cross", "rejected earlier", square)),
      path("ray", clashes(queens)),
      ...queens.map((queen) => this.#queen(queen)),
      overlay.over,
    ].join("");
    const where = queens.map((queen) => nameOf(this.names, queen)).join(" ");
    this.svg.ariaLabel = where ? `Queens on ${where}` : "No queens";
  }

  /** @param {Square[]} queens */
  #attacked(queens) {
    const { size } = this.trace;
    const taken = new Set(queens.flatMap(lines));
    const attacked = [];
    for (let row = 0; row < size; row++) {
      const own = queens.filter((queen) => queen.row === row).map((queen) => queen.col);
      for (let col = 0; col < size; col++) {
        if (!own.includes(col) && lines({ row, col }).some((line) => taken.has(line))) attacked.push({ row, col });
      }
    }
    return attacked;
  }

  /** @param {Square} square */
  #queen(square) {
    const given = this.trace.given.some((queen) => same(queen, square));
    if (given) return stamp("disc", "base", square) + stamp("queen", "given", square);
    // A queen on a blocked square gets its own style, since a dark queen would vanish there. A local search may leave a
    // queen on such a square for a while.
    const misplaced = this.trace.blocked.some((blocked) => same(blocked, square));
    return stamp("queen", misplaced ? "misplaced" : "queen", square);
  }

  /** @param {Action} action */
  #ground(action) {
    switch (action.event) {
      case "place":
      case "move":
        return path("placed", [tile(action)]);
      case "remove":
        return path("vacated", [tile(action)]);
      case "refuse":
        return path("tried", [tile(action)]);
      case "reject":
        return path("attacker", action.by ? [tile(action.by)] : []) + path("tried", [tile(action)]);
      default:
        return "";
    }
  }

  /** @param {Action} action */
  #mark(action) {
    switch (action.event) {
      case "remove":
        return stamp("queen", "ghost", action);
      case "reject":
        return path("ray", action.by ? [ray(action.by, action)] : []) + stamp("cross", "rejected", action);
      case "move":
        return action.from === action.col ? "" : path("slide", [arrow(action)]);
      case "refuse":
        return path("slide refused", [arrow(action)]) + stamp("cross", "rejected", action);
      case "dead-end": {
        if (!action.starved) return "";
        const { row, col } = action.starved;
        const [width, height] = row === undefined ? [1, this.trace.size] : [this.trace.size, 1];
        return `<rect class="starved" x="${col ?? 0}" y="${row ?? 0}" width="${width}" height="${height}"/>`;
      }
      default:
        return "";
    }
  }
}

/**
 * An arrow along the lower edge of a row, where it covers no number, from a queen's old square to its new one.
 * @param {Move} move
 */
function arrow({ row, from, col }) {
  const back = 0.16 * Math.sign(from - col);
  const [tip, y] = [col + 0.5 + 3 * back, row + 0.84];
  return `M${from + 0.5} ${y}H${tip}m${back} -.11L${tip} ${y}l${back} .11`;
}

/**
 * The rays that show attacks: from each queen to the previous queen on the same row, column or diagonal.
 * @param {Square[]} queens
 */
function clashes(queens) {
  /** @type {Map<number, Square>} */
  const latest = new Map();
  return queens.flatMap((queen) =>
    lines(queen).flatMap((line) => {
      const other = latest.get(line);
      latest.set(line, queen);
      return other ? [ray(queen, other)] : [];
    }),
  );
}
