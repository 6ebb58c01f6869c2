// The catalogue by family, with a box to tick for each strategy. A ticked one shows its settings.

import { copyOf, part } from "player/dom.js";
import { addElement, element, whenClicked } from "../controls.js";
import { about, ask } from "../server.js";
import { Variant } from "./settings.js";
import { entryOf } from "./words.js";

/** @import { Entry, Query } from "../server.js" */
/** @import { Change, Setup } from "./setup.js" */

/**
 * @typedef {object} Ability What src/jobs/abilities.rs says of a strategy: why it refuses a task, or else the rest.
 * @property {string} [refusal]
 * @property {string} [label] Its name and settings, as all output spells them.
 * @property {string} [runs] The label of the strategy that does its work, which is another one for `auto`.
 */

export class Picker {
  /** @type {string[]} */
  #chosen = [];
  /** @type {{entry: Entry, choice: HTMLElement, variants: Variant[]}[]} */
  #rows = [];

  /** @param {Change} change */
  constructor(change) {
    this.change = change;
    for (const family of new Set(about.strategies.map(({ family }) => family))) {
      const group = Object.assign(addElement(element("#picker"), "fieldset"), { className: "family" });
      addElement(group, "legend", family);
      for (const entry of about.strategies.filter((strategy) => strategy.family === family)) {
        this.#rows.push({ entry, choice: group.appendChild(this.#makeChoice(entry)), variants: [] });
      }
    }
  }

  /** @param {Setup} setup */
  show(setup) {
    this.#chosen = setup.strategies;
    for (const { entry, choice, variants } of this.#rows) {
      const places = this.#placesOf(entry);
      part(choice, "input", HTMLInputElement).checked = places.length > 0;
      if (entry.settings.length === 0) continue;
      element(".another", choice).hidden = places.length === 0;
      // The controls that remain are kept, so that the keyboard's focus stays on them.
      for (const surplus of variants.splice(places.length)) surplus.element.remove();
      places.forEach((place, index) => {
        variants[index] ??= this.#makeVariant(entry, index, choice);
        variants[index].show(this.#chosen[place], setup);
      });
    }
  }

  /**
   * Marks the strategies that cannot do the query's task on its boards. Returns the chosen ones that can, each once,
   * and what to say of the others.
   * @type {(query: Query, signal: AbortSignal) => Promise<{able: string[], remark: string}>}
   */
  async sift(query, signal) {
    /** @type {Map<string, Ability>} */
    const abilities = new Map(await ask("abilities", { ...query, s: this.#chosen }, signal));
    /** @type {Map<string, string>} The first of the chosen words for each strategy that runs. */
    const able = new Map();
    const notes = this.#chosen.map((word) => {
      const { refusal, label, runs = word } = abilities.get(word) ?? {};
      if (refusal) return `Left out: ${refusal}.`;
      const isRepeated = able.has(runs);
      if (!isRepeated) able.set(runs, word);
      const first = abilities.get(able.get(runs) ?? "")?.label;
      if (runs !== label) return `${label} picks ${runs} for this board${first === label ? "" : ", which is shown already"}.`;
      return isRepeated && first === label ? `${label} is chosen twice, and runs once: change a setting to compare the two.` : "";
    });
    for (const { entry, choice, variants } of this.#rows) {
      const { refusal, runs } = abilities.get(entry.name) ?? {};
      element(".ability", choice).textContent = refusal ? `✗ ${refusal}` : runs && runs !== entry.name ? `picks ${runs} here` : "";
      const places = this.#placesOf(entry);
      variants.forEach((variant, index) => (element(".ability", variant.element).textContent = refusal ? "" : notes[places[index]]));
    }
    const remarks = [...new Set(notes), notes.length === 0 && "Press Strategies, and choose one."];
    return { able: [...able.values()], remark: remarks.filter(Boolean).join(" ") };
  }

  /**
   * Where the entry stands among the chosen strategies.
   * @param {Entry} entry
   */
  #placesOf(entry) {
    return this.#chosen.flatMap((word, place) => (entryOf(word) === entry ? [place] : []));
  }

  /** @param {Entry} entry */
  #makeChoice(entry) {
    const choice = copyOf("choice");
    choice.dataset.strategy = element("b", choice).textContent = entry.name;
    element(".idea", choice).textContent = entry.summary;
    const box = Object.assign(part(choice, "input", HTMLInputElement), { value: entry.name });
    const add = () => this.change({ strategies: [...this.#chosen, entry.name] });
    box.addEventListener("change", () => (box.checked ? add() : this.change({ strategies: this.#chosen.filter((word) => entryOf(word) !== entry) })));
    whenClicked(element(".another", choice), add);
    return choice;
  }

  /** @type {(entry: Entry, index: number, choice: HTMLElement) => Variant} */
  #makeVariant(entry, index, choice) {
    const variant = new Variant(entry, (word) => this.change({ strategies: this.#chosen.toSpliced(this.#placesOf(entry)[index], 1, ...(word ? [word] : [])) }));
    element(".variants", choice).append(variant.element);
    return variant;
  }
}
