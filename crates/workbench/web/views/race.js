// The Race view: the choices of `compare`, and the race itself, whose results fill in size by size.

import { grouped, listed, part } from "player/dom.js";
import { boardWords, CommandLine, listFlag } from "../command.js";
import { Chips, element, enable, menu, sizeMenu, whenClicked } from "../controls.js";
import { Latest } from "../latest.js";
import { about, askForLines } from "../server.js";
import { boardQuery } from "../setup/setup.js";
import { taskFor } from "../setup/words.js";
import { recall, remember } from "./kept.js";
import { ResultsView } from "./results.js";

/** @import { Picker } from "../setup/picker.js" */
/** @import { Change, Setup } from "../setup/setup.js" */

/** @typedef {{n: number, to: number, given: string[], blocked: string[], task: string, trials: number | "", s: string[]}} RaceQuery */

/** @type {[string, string][]} */
const TASKS = [["count", "count all"], ["solve", "list all"], ["find", "find one"]];
const TRIALS = [0, 100, 1000, about.limits.trials];

export class RaceView {
  root = element("#race");
  #warning = element(".warning", this.root);
  #state = element(".state", this.root);
  #progress = part(this.root, "progress", HTMLProgressElement);
  #command = new CommandLine(element(".command", this.root));
  #preparing = new Latest(this.root, this.#warning, () => this.#offer(undefined));
  #running = new Latest(this.#progress, this.#state, () => this.#showRace(false));
  /** @type {RaceQuery | undefined} The race that Start starts. */
  #query;
  /** The last race that had results. They stay until another race has some. */
  #last = recall();
  /** These change how a race is shown, but not which race it is. */
  #looks = { plot: "", squares: "" };

  /**
   * @param {Change} change
   * @param {Picker} picker
   */
  constructor(change, picker) {
    this.picker = picker;
    this.tasks = new Chips(element("#task"), (task) => change({ task, trials: 0 }));
    this.trials = new Chips(element("#trials"), (trials) => change({ trials: Number(trials) }));
    this.menus = {
      boards: menu("#boards", (boards) => change({ boards })),
      from: sizeMenu("#from", (from) => change({ from, to: Math.max(from, Number(this.menus.to.value)) })),
      to: sizeMenu("#to", (to) => change({ to, from: Math.min(to, Number(this.menus.from.value)) })),
    };
    this.results = new ResultsView((plot) => change({ plot }));
    // Stop is a button of its own. If it turned into Start, a double click would start a new race over the results.
    whenClicked(element("#run"), () => this.#start());
    whenClicked(element("#stop"), () => this.#stop());
  }

  /** @param {Setup} setup */
  show(setup) {
    const { task, trials, boards, from, to, strategies } = setup;
    this.tasks.show(TASKS, task);
    const counts = [...new Set([...TRIALS, trials])].sort((a, b) => a - b);
    this.trials.show(counts.map((count) => [String(count), count > 0 ? grouped(count) : "a few"]), String(trials));
    this.trials.group.hidden = task !== "find";
    for (const name of /** @type {const} */ (["boards", "from", "to"])) this.menus[name].value = String(setup[name]);
    element("#range").hidden = boards === "own";
    this.#looks = { plot: setup.plot, squares: setup.squares };

    const { n, given, blocked } = boardQuery(setup);
    const sizes = boards === "own" ? { n, to: n, given, blocked } : { n: from, to, given: [], blocked: [] };
    const query = { ...sizes, task, trials: trials || /** @type {const} */ ("") };
    const isNew = this.#preparing.run([query, strategies], async (signal) => {
      this.#query = undefined;
      enable(element("#run"), false);
      this.#running.stop();
      const { able, remark } = await this.picker.sift(query, signal);
      this.#warning.textContent = remark + (taskFor(strategies, task) === task ? "" : " All of them can do the task “find one”.");
      this.#offer(able.length > 0 ? { ...query, s: able } : undefined);
    });
    if (!isNew && !this.#preparing.isBusy) this.#showRace(this.#running.isBusy);
  }

  leave() {
    this.#preparing.stop();
    this.#running.stop();
  }

  /** Whether the results are those of the race as it is now set. */
  get #isCurrent() {
    return this.#last !== undefined && JSON.stringify(this.#last.query) === JSON.stringify(this.#query);
  }

  /** @param {RaceQuery | undefined} query */
  #offer(query) {
    this.#query = query;
    this.#state.textContent = query && !this.#isCurrent ? `Press Start to time ${listed(query.s)} on this machine. Every answer is checked.` : "";
    this.#showRace(false);
  }

  #start() {
    const query = this.#query;
    if (!query) return;
    this.#running.stop();
    this.#running.run(query, async (signal) => {
      Object.assign(this.#progress, { max: query.to - query.n + 1, value: 0 });
      this.#state.textContent = "Starting…";
      this.#showRace(true);
      let isKept = true;
      for await (const { running, fraction, results } of askForLines("race", { ...query, squares: this.#looks.squares }, signal)) {
        if (results) {
          isKept = remember((this.#last = { query, results }));
          this.#showRace(true);
        } else {
          this.#progress.value = running - query.n + fraction;
          this.#state.textContent = `Running N = ${running}: ${Math.floor(100 * fraction)}%`;
        }
      }
      this.#state.textContent = isKept ? "Finished." : "Finished. The browser could not store the results, so save them before a reload.";
      this.#showRace(false);
    });
  }

  #stop() {
    this.#running.stop();
    this.#state.textContent = "Stopped.";
    this.#showRace(false);
  }

  /** @param {boolean} isRunning */
  #showRace(isRunning) {
    enable(element("#run"), !isRunning && this.#query !== undefined);
    enable(element("#stop"), isRunning);
    this.#progress.hidden = !isRunning;
    const [last, { squares }] = [this.#last, this.#looks];
    // A race that was stopped has results for only some of its sizes, and its command line is for just those.
    const done = last && { ...last.query, to: last.query.n + last.results.sizes - 1 };
    const plot = last ? this.results.show(last.results, this.#looks.plot) : "";
    const query = this.#isCurrent && !isRunning ? done : this.#query;
    this.#command.show(query ? commandOf({ ...query, squares }, this.#isCurrent ? plot : "") : []);
    if (!last || !done) return;
    const stale = `The settings have changed since these results. They are of: ${[about.program, ...commandOf({ ...done, squares }, "")].join(" ")}`;
    const cut = done.to < last.query.to && !isRunning ? `This race was cut short, and has results up to N = ${done.to}.` : "";
    element("#stale").textContent = this.#isCurrent ? cut : stale;
    element("#results").classList.toggle("stale", !this.#isCurrent);
  }
}

/**
 * The command line of a race. It prints the tables, or draws the chart if the user has picked a `plot`.
 * @type {(query: RaceQuery & {squares: string}, plot: string) => string[]}
 */
function commandOf(query, plot) {
  const { timeout, budget } = about.limits;
  const task = query.trials ? [`--trials ${query.trials}`] : [`--task ${query.task}`];
  const naming = query.given.length + query.blocked.length > 0 ? [`--squares ${query.squares}`] : [];
  const chart = plot ? [...(plot === "all" ? [] : [`--plot ${plot}`]), ...naming, "-o race.svg"] : [];
  return ["compare", ...boardWords(query), ...listFlag("-s", query.s), ...task, `--timeout ${timeout}`, `--budget ${budget}`, ...chart];
}
