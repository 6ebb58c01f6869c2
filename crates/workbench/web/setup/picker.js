// The catalogue by family, with a box to tick for each strategy.

import { copyOf, part } from "player/dom.js";
import { addElement, element } from "../controls.js";
import { about, ask, entryOf } from "../server.js";

/** @import { Query } from "../server.js" */
/** @import { Change } from "./setup.js" */

export class Picker {
  /** @type {string[]} */
  #chosen = [];
  /** @type {Map<string, HTMLElement>} */
  #choices = new Map();

  /** @param {Change} change */
  constructor(change) {
    for (const family of new Set(about.strategies.map(({ family }) => family))) {
      const group = addElement(element("#picker .families"), "fieldset");
      addElement(group, "legend", family);
      for (const { name, summary } of about.strategies.filter((strategy) => strategy.family === family)) {
        const choice = group.appendChild(copyOf("choice"));
        element("b", choice).textContent = name;
        element(".idea", choice).textContent = summary;
        const box = part(choice, "input", HTMLInputElement);
        box.value = name;
        box.addEventListener("change", () => change({ strategies: this.#chosen.filter((other) => entryOf(other)?.name !== name).concat(box.checked ? [name] : []) }));
        this.#choices.set(name, choice);
      }
    }
  }

  /** @param {string[]} chosen */
  show(chosen) {
    this.#chosen = chosen;
    element("#picker .chosen").textContent = chosen.join(", ");
    for (const [name, choice] of this.#choices) part(choice, "input", HTMLInputElement).checked = chosen.some((other) => entryOf(other)?.name === name);
  }

  /**
   * Marks the strategies that cannot do the query's task on its boards. Returns the chosen ones that can,
   * and what to say of the others.
   * @type {(query: Query, signal: AbortSignal) => Promise<{able: string[], remark: string}>}
   */
  async sift(query, signal) {
    /** @type {Map<string, string>} */
    const refusals = new Map(await ask("refusals", { ...query, s: this.#chosen }, signal));
    for (const [name, choice] of this.#choices) element(".refusal", choice).textContent = refusals.get(name) ?? "";
    const reasons = this.#chosen.flatMap((name) => refusals.get(name) ?? []);
    const able = this.#chosen.filter((name) => !refusals.has(name));
    const remarks = [reasons.length > 0 && `Left out: ${reasons.join("; ")}.`, able.length === 0 && "Choose a strategy in the set-up."];
    return { able, remark: remarks.filter(Boolean).join(" ") };
  }
}
