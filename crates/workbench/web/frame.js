// What stands around the views: the bar with its choices, the rule of the puzzle, and the pane of the set-up.

import { counted } from "player/dom.js";
import { switchTheme } from "player/theme.js";
import { element, enable, menu, sizeMenu, whenClicked } from "./controls.js";
import { about } from "./server.js";
import { taskFor } from "./setup/words.js";

/** @import { Change, Setup } from "./setup/setup.js" */

/** @type {Record<string, string>} What each view is for. It follows the rule of the puzzle. */
const PURPOSES = {
  watch: "Each strategy looks for a way.",
  race: "Which strategy is best?",
  solutions: "These are the ways to do it.",
};

/** The classics play alike, which would puzzle a beginner. */
const CLASSICS = "The three strategies below place the same queens, and differ only in how they spot an attack.";

const PANES = ["editor", "picker"];

export class Frame {
  /** @type {string | undefined} The pane of the set-up that is open. */
  pane;
  /** @type {Setup | undefined} */
  #setup;
  /** The strategies with which the Race view was last shown. */
  #raced = "";

  /**
   * @param {Change} change
   * @param {() => void} onPane Called when the user has opened or closed a pane.
   */
  constructor(change, onPane) {
    this.sizes = sizeMenu("#size", (size) => change({ size }));
    this.namings = menu("#naming", (squares) => change({ squares }));
    whenClicked(element("#smaller"), () => change({ size: Number(this.sizes.value) - 1 }));
    whenClicked(element("#larger"), () => change({ size: Number(this.sizes.value) + 1 }));
    whenClicked(element("#theme"), switchTheme);
    for (const view of Object.keys(PURPOSES)) {
      whenClicked(element(`[data-view=${view}]`), () => {
        // On a phone, the pane covers the view that was just asked for.
        if (!element("#stage").checkVisibility()) this.#open(undefined);
        const { strategies = [], task = "" } = this.#setup ?? {};
        // Strategies that come to the race for the first time get a task that suits them. After that, the user's holds.
        change(view === "race" && String(strategies) !== this.#raced ? { view, task: taskFor(strategies, task) } : { view });
      });
    }
    for (const pane of PANES) {
      const opener = element(`[data-pane=${pane}]`);
      const toggle = () => {
        this.#open(this.pane === pane ? undefined : pane);
        onPane();
        // The pane comes after the view in the order of Tab, so the focus is taken there, and brought back.
        (this.pane ? element(`#${pane} .done`) : opener).focus();
        // A chosen strategy may stand far down the catalogue.
        if (this.pane === "picker") document.querySelector(".choice:has(:checked)")?.scrollIntoView({ block: "nearest" });
      };
      whenClicked(opener, toggle);
      // People click on a search's board in order to set a queen, so that shows them where they can.
      if (pane === "editor") element("#watch").addEventListener("click", ({ target }) => this.pane !== pane && target instanceof Element && target.closest(".board") && toggle());
      whenClicked(element(`#${pane} .done`), toggle);
    }
  }

  /** @param {Setup} setup */
  show(setup) {
    const { size, view } = (this.#setup = setup);
    if (view === "race") this.#raced = String(setup.strategies);
    document.title = `${size}-Queens workbench`;
    [this.sizes.value, this.namings.value] = [String(size), setup.squares];
    enable(element("#smaller"), size > 1);
    enable(element("#larger"), size < about.limits.size);
    for (const name of Object.keys(PURPOSES)) element(`[data-view=${name}]`).ariaCurrent = name === view ? "page" : null;

    // A race on open boards has sizes of its own, and every strategy lists the same solutions.
    const usesBoard = view !== "race" || setup.boards === "own";
    for (const selector of ["#sizing", "#naming", "#off-board", "[data-pane=editor]"]) element(selector).hidden = !usesBoard;
    element("[data-pane=picker]").hidden = view === "solutions";
    if (this.pane && element(`[data-pane=${this.pane}]`).hidden) this.#open(undefined);

    const task = usesBoard ? counted(size, "queen") : "N queens on an N×N board";
    element("#rule b").textContent = `Place ${task} so that none attacks another along a row, a column or a diagonal.`;
    element("#rule span").textContent = view === "watch" && String(setup.strategies) === "scan,hash-set,bitmask" ? CLASSICS : PURPOSES[view];
  }

  /** @param {string | undefined} pane */
  #open(pane) {
    this.pane = pane;
    element("#setup").hidden = !pane;
    for (const name of PANES) {
      element(`#${name}`).hidden = name !== pane;
      element(`[data-pane=${name}]`).ariaExpanded = String(name === pane);
    }
  }
}
