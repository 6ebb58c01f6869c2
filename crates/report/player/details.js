// The details that the panels show on request, besides a board and a sentence, and the buttons that turn them on.

import { part } from "player/dom.js";

/** Each detail's name in the address, and its element in a panel. */
export const DETAILS = { counts: ".counters", memory: ".memory", code: ".pseudocode", tree: "figure" };

export class Details {
  /**
   * @param {HTMLElement} root
   * @param {string[]} usual The details that are shown until the user picks others.
   * @param {() => void} onChange Called after the user has turned a detail on or off.
   * @param {AbortSignal} signal
   */
  constructor(root, usual, onChange, signal) {
    this.root = root;
    this.usual = usual;
    this.shown = usual;
    for (const [name, selector] of Object.entries(DETAILS)) {
      this.#button(name).addEventListener("click", () => {
        const isNew = !this.shown.includes(name);
        this.open(String(isNew ? [...this.shown, name] : this.shown.filter((other) => other !== name)));
        onChange();
        if (isNew) this.#reveal(selector);
      }, { signal });
    }
  }

  /** What the address says of the details, such as "counts,tree". It says nothing of the usual ones. */
  get field() {
    return String(this.shown) === String(this.usual) ? undefined : String(this.shown);
  }

  /** @param {string | undefined} field */
  open(field) {
    this.shown = field === undefined ? this.usual : Object.keys(DETAILS).filter((name) => field.split(",").includes(name));
    this.root.dataset.show = this.shown.join(" ");
    for (const name of Object.keys(DETAILS)) this.#button(name).ariaPressed = String(this.shown.includes(name));
  }

  /** @param {string} name */
  #button(name) {
    return part(this.root, `[data-detail=${name}]`, HTMLElement);
  }

  /**
   * Scrolls to a detail in each panel that is in sight. Without this, a click might seem to do nothing.
   * @param {string} selector
   */
  #reveal(selector) {
    const { top } = part(this.root, ".panels", HTMLElement).getBoundingClientRect();
    const panels = [...this.root.querySelectorAll(".panel")].map((panel) => ({ panel, box: panel.getBoundingClientRect() }));
    const first = panels.find(({ box }) => box.bottom > top + 1);
    for (const { panel } of panels.filter(({ box }) => box.top === first?.box.top)) panel.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }
}
