// The Watch view: the player, on a trace of the board as it is set.

import { part } from "player/dom.js";
import { mount } from "player/mount.js";
import { boardWords, CommandLine, listFlag } from "../command.js";
import { element, enable, whenClicked } from "../controls.js";
import { Latest } from "../latest.js";
import { saveFile } from "../save.js";
import { about, ask, askForFile, showFailure } from "../server.js";
import { boardQuery, LARGEST_NUMBER } from "../setup/setup.js";
import { entryOf } from "../setup/words.js";

/** @import { OnMove, Place } from "player/player.js" */
/** @import { Trace } from "player/replay.js" */
/** @import { Picker } from "../setup/picker.js" */
/** @import { Query } from "../server.js" */
/** @import { Change, Setup } from "../setup/setup.js" */

/** @param {string} name */
const hasTree = (name) => entryOf(name)?.backtracks ?? false;

/**
 * Whether another seed may give another search. A backtracker's search is fixed, unless a setting says otherwise.
 * @param {string} name
 */
const mayUseSeed = (name) => !entryOf(name)?.isComplete || name.includes("random");

export class WatchView {
  root = element("#watch");
  #content = element(".content", this.root);
  #warning = element(".warning", this.root);
  #notSaved = element("#not-saved");
  #command = new CommandLine(element(".command", this.root));
  #latest = new Latest(this.root, this.#warning, () => this.#empty());
  #all = part(document, "#all", HTMLInputElement);
  #seed = 0;
  /** @type {Partial<Place>} */
  #place = {};
  /** @type {ReturnType<typeof mount> | undefined} */
  #player;
  /** @type {(Query & {s: string[]}) | undefined} The query of the trace that is shown. */
  #query;

  /**
   * @param {Change} change
   * @param {Picker} picker
   * @param {OnMove} onMove
   */
  constructor(change, picker, onMove) {
    this.picker = picker;
    this.onMove = onMove;
    this.#all.addEventListener("change", () => change({ all: this.#all.checked }));
    whenClicked(element("#reseed"), () => change({ seed: (this.#seed + 1) % LARGEST_NUMBER }));
    whenClicked(element("[data-save=page]"), () => this.#save("page", "search.html", () => true));
    whenClicked(element("[data-save=tree]"), () => this.#save("tree", "tree.svg", hasTree));
  }

  /** @param {Setup} setup */
  show(setup) {
    const { strategies, all, seed, place } = setup;
    [this.#all.checked, this.#seed, this.#place] = [all, seed, place];
    // A local search ends at its first solution in any case.
    element("label:has(#all)").hidden = !all && !strategies.some((word) => entryOf(word)?.isComplete);
    const isNew = this.#latest.run([boardQuery(setup), strategies, all, seed], (signal) => this.#load(setup, signal));
    if (!isNew) this.#player?.open(place);
  }

  leave() {
    this.#latest.stop();
    this.#empty();
  }

  /** @type {(setup: Setup, signal: AbortSignal) => Promise<void>} */
  async #load(setup, signal) {
    const { all, seed } = setup;
    const board = boardQuery(setup);
    this.#offer(undefined);
    this.#notSaved.textContent = "";
    this.#player?.pause();
    const { able, remark } = await this.picker.sift({ ...board, task: "trace" }, signal);
    this.#warning.textContent = remark;
    if (able.length === 0) return this.#empty();
    const steps = Math.min(about.limits.steps, Math.floor(about.limits.totalSteps / able.length));
    const options = [...(all ? ["--all"] : []), ...(seed > 0 ? [`--seed ${seed}`] : []), `--steps ${steps}`, `--squares ${setup.squares}`];
    this.#command.show(["trace", ...boardWords(board), ...listFlag("-s", able), ...options, "-o search.html"]);
    const query = { ...board, s: able, all: Number(all), seed, steps };
    /** @type {Trace} */
    const trace = await ask("trace", query, signal);
    element("#reseed").hidden = seed === 0 && !trace.searches.some(({ strategy }) => mayUseSeed(strategy.name));
    // The old player stays until the new one is there, so that the page does not jump. If Play was pressed on it
    // meanwhile, that was meant for the new one.
    const pace = this.#player?.pace();
    this.#player?.dispose();
    this.#player = mount(this.#content, trace, { place: this.#place, details: [], ...pace, onMove: (...move) => signal.aborted || this.onMove(...move) });
    this.#offer(query);
  }

  #empty() {
    this.#command.show([]);
    this.#player?.dispose();
    this.#player = undefined;
  }

  /** @param {(Query & {s: string[]}) | undefined} query */
  #offer(query) {
    this.#query = query;
    enable(element("[data-save=page]"), query !== undefined);
    enable(element("[data-save=tree]"), query?.s.some(hasTree) ?? false);
  }

  /** @type {(job: string, name: string, isWanted: (strategy: string) => boolean) => Promise<void>} */
  async #save(job, name, isWanted) {
    if (!this.#query) return;
    this.#notSaved.textContent = "";
    try {
      saveFile(name, await askForFile(job, { ...this.#query, s: this.#query.s.filter(isWanted) }));
    } catch (error) {
      showFailure(this.#notSaved, error, "Not saved. ");
    }
  }
}
