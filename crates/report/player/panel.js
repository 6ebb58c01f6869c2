// Everything that the page shows of one strategy.

import { Board } from "player/board.js";
import { copyOf, counted, grouped, part } from "player/dom.js";
import { Fields } from "player/fields.js";
import { stamp } from "player/geometry.js";
import { Memory } from "player/memory.js";
import { labelsOf } from "player/names.js";
import { Nodes } from "player/nodes.js";
import { overlay } from "player/overlay.js";
import { Pseudocode } from "player/pseudocode.js";
import { Repairs } from "player/repairs.js";
import { reached } from "player/replay.js";
import { Source } from "player/source.js";
import { Tree } from "player/tree.js";

/** @import { Replay, Square } from "player/replay.js" */

export class Panel {
  element = copyOf("panel");
  /** The step and the queen that are on the screen, so that the same picture is not drawn twice. */
  #shown = "";

  /**
   * @param {Replay} replay
   * @param {(step: number) => void} onPick Takes the step of a node that is clicked.
   * @param {AbortSignal} signal
   */
  constructor(replay, onPick, signal) {
    const { name, summary, backtracks, program } = replay.search.strategy;
    this.replay = replay;
    this.element.ariaLabel = name;
    // A long name breaks between its settings, and not in the middle of a word.
    this.#find("h2").replaceChildren(...name.split(/(?=:)/).flatMap((piece) => [piece, document.createElement("wbr")]));
    this.#find(".summary").textContent = summary;
    this.sentence = this.#find(".sentence");
    this.board = new Board(part(this.element, ".board", SVGSVGElement), replay.trace, labelsOf(replay.trace));
    this.board.hatches = !replay.movesQueens;
    this.memory = new Memory(replay);
    this.element.classList.toggle("reasons", this.memory.why !== undefined || replay.search.explanation !== null || replay.search.wrong !== null);
    this.#find(".of-repairs dt").textContent = `${replay.unit}s`;
    this.fields = new Fields(this.#find(".memory"), this.memory);
    const code = this.#find(".pseudocode");
    this.code = program?.source ? new Source(code, program.source, replay.action(1)) : new Pseudocode(code, replay);
    this.element.classList.toggle("of-program", program !== null);
    // Nobody knows a program's checks, and only some programs show the squares that they reject.
    const unknown = program ? [3, ...(program.showsRejections ? [] : [1])] : [];
    for (const counter of unknown) this.#find(`:has(> [data-counter="${counter}"])`).remove();
    this.nodes = backtracks ? new Nodes(replay) : undefined;
    this.history = this.nodes
      ? new Tree(this.#find(".tree"), this.nodes, { size: replay.trace.size, onPick, signal })
      : new Repairs(this.#find(".repairs"), this.memory);
    for (const unused of this.element.querySelectorAll(backtracks ? ".repairs, .of-repairs" : ".of-tree")) unused.remove();
  }

  /**
   * @param {number} step
   * @param {number} [queen] The number of the queen whose cost to show.
   */
  show(step, queen) {
    if (this.#shown === `${step} ${queen}`) return;
    this.#shown = `${step} ${queen}`;
    this.replay.seek(step);
    const cost = queen === undefined ? undefined : this.replay.cost(queen);
    this.#drawState(cost?.rejected ?? []);
    this.#drawWords();
    this.#find(".cost").textContent = cost ? this.#priceOf(cost) : "";
    this.code.draw(this.replay.action());
    this.history.draw(step);
  }

  /** @param {string} selector */
  #find(selector) {
    return part(this.element, selector, HTMLElement);
  }

  /** @param {{tried: number, checks: number}} cost */
  #priceOf({ tried, checks }) {
    const { program } = this.replay.search.strategy;
    if (program && !program.showsRejections) return "";
    return `For this queen: ${counted(tried, "square")} tried${program ? "" : `, ${counted(checks, "check")}`}.`;
  }

  /** The first wrong step of a program, if the panel stands at it. */
  get #wrong() {
    const [step, wrong] = this.replay.search.wrong ?? [];
    return step === this.replay.step ? wrong : undefined;
  }

  /** @param {Square[]} rejected */
  #drawState(rejected) {
    const { step, trace } = this.replay;
    const action = this.replay.action();
    const placed = this.replay.placed();
    let nextRow = 0;
    while (placed.some(({ row }) => row === nextRow)) nextRow++;
    const tested = action.event === "place" || action.event === "reject" ? action : undefined;
    const stepAbove = this.nodes?.current(step).parent?.born;
    const scene = { size: trace.size, placed, rejected, nextRow, tested, stepAbove };
    const readings = this.memory.read(step);
    const { under, over } = overlay(readings, scene);
    const ring = this.#wrong ? stamp("disc", "wrong", { row: this.#wrong.square[0], col: this.#wrong.square[1] }) : "";
    this.board.draw(placed, action, rejected, { under, over: over + ring });
    this.fields.draw(step, readings, scene);
  }

  #drawWords() {
    const { step, counters, solutions, hasEnded, ending } = this.replay;
    const action = this.replay.action();
    const [outcome, words] = hasEnded ? verdict(this.replay) : ["", ""];
    Object.assign(this.element.dataset, { event: action.event, outcome });
    this.#find(".verdict").textContent = words;
    const why = this.memory.why && this.memory.content(this.memory.why, step);
    // Add how the search ended, unless it stopped at its first solution, which the verdict already says.
    const end = hasEnded && ending.reason !== "solution" && ending.sentence;
    this.#find(".event").textContent = [action.sentence, why, end].filter(Boolean).join(" ");
    this.#find(".explanation").textContent = this.#wrong?.why ?? (hasEnded ? this.replay.search.explanation : "");
    this.element.classList.toggle("at-wrong-step", this.#wrong !== undefined);
    for (const counter of this.element.querySelectorAll("[data-counter]")) {
      counter.textContent = grouped(counters[Number(counter.getAttribute("data-counter"))]);
    }
    this.#find("dd.solutions").textContent = grouped(reached(solutions, step));
  }
}

/**
 * How a search ended: a name for the style, and words.
 * @param {Replay} replay
 */
function verdict({ ending: { reason }, solutions, length, movesQueens, counters, unit, search }) {
  const steps = movesQueens ? counted(counters[0], unit) : counted(length, "step");
  if (search.wrong) return ["impossible", `✗ first wrong at step ${grouped(search.wrong[0])}`];
  if (reason === "crashed") return ["impossible", `✗ failed after ${steps}`];
  // A program that finds nothing has not shown that there is nothing.
  if (search.strategy.program && reason === "exhausted" && solutions.length === 0) return ["cut", `… no solution found, in ${steps}`];
  if (reason !== "solution" && reason !== "exhausted") return ["cut", `… ${reason === "gave-up" ? "gave up" : "cut short"} after ${steps}`];
  return solutions.length > 0 ? ["solved", `✓ solved in ${steps}`] : ["impossible", `✗ impossible, in ${steps}`];
}
