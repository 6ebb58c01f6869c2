// Small helpers for the workbench's controls.

import { part } from "player/dom.js";
import { about } from "./server.js";

/** @type {(selector: string, root?: ParentNode) => HTMLElement} */
export const element = (selector, root = document) => part(root, selector, HTMLElement);

/**
 * Calls `onClick` unless the button is off.
 * @type {(button: HTMLElement, onClick: () => void) => void}
 */
export function whenClicked(button, onClick) {
  button.addEventListener("click", () => button.ariaDisabled === "true" || onClick());
}

/**
 * Turns a button on or off. Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @type {(button: Element, isOn: boolean) => void}
 */
export function enable(button, isOn) {
  button.ariaDisabled = String(!isOn);
}

/** @type {(selector: string, onChange: (value: string) => void) => HTMLSelectElement} */
export function menu(selector, onChange) {
  const select = part(document, selector, HTMLSelectElement);
  select.addEventListener("change", () => onChange(select.value));
  return select;
}

/** @type {(selector: string, onChange: (size: number) => void) => HTMLSelectElement} */
export function sizeMenu(selector, onChange) {
  const select = menu(selector, (value) => onChange(Number(value)));
  select.append(...Array.from({ length: about.limits.size }, (_, index) => new Option(String(index + 1))));
  return select;
}

/**
 * Adds an element with this text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
export function addElement(parent, tag, textContent = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent }));
}

/** A few choices side by side, of which one is picked. Unlike a menu, they are all in sight, and take one click. */
export class Chips {
  static #groups = 0;
  #name = `chips-${Chips.#groups++}`;
  #offered = "";

  /**
   * @param {HTMLElement} group
   * @param {(value: string) => void} onPick
   */
  constructor(group, onPick) {
    this.group = group;
    group.addEventListener("change", ({ target }) => onPick(/** @type {HTMLInputElement} */ (target).value));
  }

  /** @type {(choices: [value: string, text: string][], picked: string) => void} */
  show(choices, picked) {
    // The chips are replaced only if they differ, so that the keyboard's focus stays on them.
    if (JSON.stringify(choices) !== this.#offered) {
      this.#offered = JSON.stringify(choices);
      for (const chip of this.group.querySelectorAll("label")) chip.remove();
      for (const [value, text] of choices) {
        const chip = addElement(this.group, "label");
        chip.append(Object.assign(document.createElement("input"), { type: "radio", name: this.#name, value }), text);
      }
    }
    for (const radio of this.group.querySelectorAll("input")) radio.checked = radio.value === picked;
  }
}
