// Everything that the page shows of one strategy.

import { Board } from "player/board.js";
import { copyOf, grouped, part } from "player/dom.js";
import { Fields } from "player/fields.js";
import { stamp } from "player/geometry.js";
import { Memory } from "player/memory.js";
import { labelsOf } from "player/names.js";
import { Narrator, verdict, wayTo } from "player/narration.js";
import { Nodes } from "player/nodes.js";
import { overlay } from "player/overlay.js";
import { Pseudocode } from "player/pseudocode.js";
import { Repairs } from "player/repairs.js";
import { reached } from "player/replay.js";
import { Source } from "player/source.js";
import { Tree } from "player/tree.js";

/** @import { Layout } from "player/arrangement.js" */
/** @import { Clock } from "player/clock.js" */
/** @import { Way, Words } from "player/narration.js" */
/** @import { Replay } from "player/replay.js" */

export class Panel {
  element = copyOf("panel");
  /** The step and the queen that are on the screen, so that the same picture is not drawn twice. */
  #shown = "";
  /** @type {Clock | undefined} The clock for whose sentences there is room. */
  #clock;
  /** @type {Layout | undefined} */
  #layout;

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
    this.narrator = new Narrator(this.memory);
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
   * @param {Clock} clock
   * @param {number} time
   */
  show(clock, time) {
    if (clock !== this.#clock) this.#makeRoom(clock);
    const [step, queen] = [clock.stepAt(this.replay, time), clock.queenAt(this.replay, time)];
    if (this.#shown === `${step} ${queen}`) return;
    this.#shown = `${step} ${queen}`;
    this.replay.seek(step);
    const way = queen === undefined ? undefined : wayTo(this.replay, queen);
    this.#drawState(way);
    this.#drawWords(this.narrator.tell(step, way));
    this.code.draw(this.replay.action());
    this.history.draw(step);
  }

  /**
   * Moves the parts that have no fixed place to where this layout has them. Masks must stay right under the board.
   * @param {Layout} layout
   */
  arrange(layout) {
    if (layout === this.#layout) return;
    this.#layout = layout;
    const [memory, counters, explanation] = [".memory", ".counters", ".explanation"].map((selector) => this.#find(selector));
    if (layout === "wide") this.board.svg.after(memory);
    else this.#find(".scroller").prepend(memory);
    (layout === "narrow" ? memory : this.sentence).after(counters);
    (layout === "wide" ? this.sentence : this.board.svg).after(explanation);
  }

  /** @param {string} selector */
  #find(selector) {
    return part(this.element, selector, HTMLElement);
  }

  /**
   * Lays hidden copies of the longest sentences under the one that is shown. So the board stands still while the
   * search plays. A sentence that is longer still makes its own room, and is never cut off.
   * @param {Clock} clock
   */
  #makeRoom(clock) {
    this.#clock = clock;
    this.sentence.replaceChildren(this.#find(".words"), ...this.narrator.longest(clock).map((words) => write(copyOf("room"), words)));
  }

  /** The first wrong step of a program, if the panel stands at it. */
  get #wrong() {
    const [step, wrong] = this.replay.search.wrong ?? [];
    return step === this.replay.step ? wrong : undefined;
  }

  /** @param {Way} [way] */
  #drawState(way) {
    const { step, trace } = this.replay;
    const action = this.replay.action();
    const placed = this.replay.placed();
    let nextRow = 0;
    while (placed.some(({ row }) => row === nextRow)) nextRow++;
    const tested = action.event === "place" || action.event === "reject" ? action : undefined;
    const stepAbove = this.nodes?.current(step).parent?.born;
    const scene = { size: trace.size, labels: this.board.names, placed, rejected: way?.rejected ?? [], nextRow, tested, stepAbove };
    const readings = this.memory.read(step);
    const { under, over } = overlay(readings, scene);
    const ring = this.#wrong ? stamp("disc", "wrong", { row: this.#wrong.square[0], col: this.#wrong.square[1] }) : "";
    this.board.draw(placed, action, way ?? {}, { under, over: over + ring });
    this.fields.draw(step, readings, scene);
  }

  /** @param {Words} words */
  #drawWords(words) {
    const { step, counters, solutions, hasEnded } = this.replay;
    const [outcome, how] = hasEnded ? verdict(this.replay) : ["", ""];
    Object.assign(this.element.dataset, { event: this.replay.action().event, outcome });
    this.#find(".verdict").textContent = how;
    write(this.#find(".words"), words);
    this.#find(".fault").textContent = this.#wrong?.why ?? "";
    this.#find(".explanation").textContent = hasEnded ? this.replay.search.explanation : "";
    this.element.classList.toggle("at-wrong-step", this.#wrong !== undefined);
    for (const counter of this.element.querySelectorAll("[data-counter]")) {
      counter.textContent = grouped(counters[Number(counter.getAttribute("data-counter"))]);
    }
    this.#find("dd.solutions").textContent = grouped(reached(solutions, step));
  }
}

/**
 * Puts the three pieces of `words` into the first three children of `element`, and returns that element.
 * @type {(element: HTMLElement, words: Words) => HTMLElement}
 */
function write(element, { event, aside, cost }) {
  [event, aside, cost].forEach((text, index) => (element.children[index].textContent = text));
  return element;
}
