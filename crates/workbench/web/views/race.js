// The Race view: `compare`, with its results filling in size by size.

import { part } from "player/dom.js";
import { boardWords, CommandLine, listFlag } from "../command.js";
import { element, enable, menu, sizeMenu, whenClicked } from "../controls.js";
import { Latest } from "../latest.js";
import { drawResults } from "./results.js";
import { saveFile } from "../save.js";
import { about, askForLines } from "../server.js";
import { boardQuery } from "../setup/setup.js";

/** @import { Picker } from "../setup/picker.js" */
/** @import { Results } from "./results.js" */
/** @import { Change, Setup } from "../setup/setup.js" */

/** @typedef {{n: number, to: number, given: string[], blocked: string[], task: string, s: string[]}} RaceQuery */

export class RaceView {
  root = element("#race");
  #content = element(".content", this.root);
  #warning = element(".warning", this.root);
  #state = element(".state", this.root);
  #button = element("#run");
  #progress = part(this.root, "progress", HTMLProgressElement);
  #command = new CommandLine(element(".command", this.root));
  #preparing = new Latest(this.root, this.#warning, () => this.#command.show([]));
  #running = new Latest(this.#progress, this.#state, () => this.#label("Start"));
  /** @type {RaceQuery | undefined} The race that the button starts. */
  #query;
  /** The race that the shown results belong to. They stay until the race changes, even while another view is shown. */
  #subject = "";
  /** @type {Results | undefined} */
  #results;

  /**
   * @param {Change} change
   * @param {Picker} picker
   */
  constructor(change, picker) {
    this.picker = picker;
    this.menus = {
      task: menu("#task", (task) => change({ task })),
      boards: menu("#boards", (boards) => change({ boards })),
      from: sizeMenu("#from", (from) => change({ from, to: Math.max(from, Number(this.menus.to.value)) })),
      to: sizeMenu("#to", (to) => change({ to, from: Math.min(to, Number(this.menus.from.value)) })),
    };
    whenClicked(this.#button, () => (this.#running.isBusy ? this.#stop() : this.#start()));
    for (const extension of ["svg", "csv", "md"]) {
      whenClicked(element(`[data-save=${extension}]`), () => saveFile(`race.${extension}`, new Blob([this.#results?.files[extension] ?? ""])));
    }
  }

  /** @param {Setup} setup */
  show(setup) {
    const { task, boards, from, to, strategies } = setup;
    for (const name of /** @type {const} */ (["task", "boards", "from", "to"])) this.menus[name].value = String(setup[name]);
    element("#range").hidden = boards === "own";
    const query = { task, ...(boards === "own" ? { ...boardQuery(setup), to: setup.size } : { n: from, to, given: [], blocked: [] }) };
    this.#preparing.run([query, strategies], async (signal) => {
      this.#stop();
      this.#offer(undefined);
      const subject = JSON.stringify([query, strategies]);
      if (subject !== this.#subject) this.#clear();
      this.#subject = subject;
      const { able, remark } = await this.picker.sift(query, signal);
      this.#warning.textContent = remark;
      const { timeout, budget } = about.limits;
      const words = ["compare", ...boardWords(query), ...listFlag("-s", able), `--task ${task}`, `--timeout ${timeout}`, `--budget ${budget}`];
      this.#command.show(able.length > 0 ? words : []);
      this.#offer(able.length > 0 ? { ...query, s: able } : undefined);
    });
  }

  leave() {
    this.#preparing.stop();
    this.#stop();
  }

  /** @param {RaceQuery | undefined} query */
  #offer(query) {
    this.#query = query;
    enable(this.#button, query !== undefined);
  }

  #start() {
    const query = this.#query;
    if (!query) return;
    this.#clear();
    this.#running.stop();
    this.#running.run(query, async (signal) => {
      this.#progress.max = query.to - query.n + 1;
      this.#say("Starting…", "Stop");
      for await (const { running, results } of askForLines("race", query, signal)) {
        if (results) this.#showResults(results);
        else this.#say(`Running N = ${running}…`, "Stop");
      }
      this.#say("Finished.");
    });
  }

  #stop() {
    if (this.#running.isBusy) this.#say("Stopped.");
    this.#running.stop();
  }

  #clear() {
    this.#showResults(undefined);
    this.#say("Start runs the chosen strategies in turn on this machine, and checks that they agree.");
  }

  /** @param {Results | undefined} results */
  #showResults(results) {
    this.#results = results;
    this.#progress.value = results?.boards.length ?? 0;
    for (const button of this.root.querySelectorAll("[data-save]")) enable(button, results !== undefined);
    if (results) drawResults(this.#content, results);
    else this.#content.replaceChildren();
  }

  /** @param {string} state */
  #say(state, label = "Start") {
    this.#state.textContent = state;
    this.#label(label);
  }

  /** @param {string} label */
  #label(label) {
    // Replacing the text under a pressed mouse button would swallow the click in some browsers.
    if (this.#button.textContent !== label) this.#button.textContent = label;
  }
}
