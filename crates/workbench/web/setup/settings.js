// The controls of a strategy's settings: one kind of control for each kind of setting.

import { copyOf, part } from "player/dom.js";
import { addElement, Chips, element, enable, whenClicked } from "../controls.js";
import { Grid } from "./grid.js";
import { chessName } from "./squares.js";
import { columnsIn, plain, valuesIn, wordOf } from "./words.js";

/** @import { Entry, Setting } from "../server.js" */
/** @import { Setup } from "./setup.js" */

/** @typedef {(value: string, setup: Setup) => void} ShowValue */

/** The settings of one of the chosen strategies. A strategy that is chosen twice has two variants. */
export class Variant {
  element = copyOf("variant");
  /** @type {string[]} */
  #values = [];

  /**
   * @param {Entry} entry
   * @param {(word: string | undefined) => void} onChange Takes the strategy with its new settings, or nothing to remove it.
   */
  constructor(entry, onChange) {
    this.entry = entry;
    whenClicked(element(".remove", this.element), () => onChange(undefined));
    this.controls = entry.settings.map((setting, index) => {
      const group = element(".settings", this.element).appendChild(copyOf("setting"));
      group.dataset.setting = element("b", group).textContent = setting.name;
      element("span", group).textContent = setting.meaning;
      return control(group, setting, (value) => onChange(wordOf(entry, this.#values.with(index, value))));
    });
  }

  /** @type {(word: string, setup: Setup) => void} */
  show(word, setup) {
    this.#values = valuesIn(word, this.entry);
    element("h3", this.element).textContent = word;
    this.controls.forEach((showValue, index) => showValue(this.#values[index], setup));
  }
}

/** @type {(group: HTMLElement, setting: Setting, set: (value: string) => void) => ShowValue} */
function control(group, setting, set) {
  if (setting.kind === "board") return boardControl(group, set);
  if (setting.kind !== "choice") return numberControl(group, setting, set);
  const chips = new Chips(group, set);
  const { values } = setting;
  return (value) => chips.show(values.map((word) => [word, word]), values.find((word) => plain(word) === plain(value)) ?? "");
}

/**
 * A field for any number, between two buttons that step through round ones. An empty field stands for the default.
 * @type {(group: HTMLElement, setting: Setting & {kind: "whole" | "real"}, set: (value: string) => void) => ShowValue}
 */
function numberControl(group, setting, set) {
  const stepper = group.appendChild(copyOf("stepper"));
  const field = Object.assign(part(stepper, "input", HTMLInputElement), { ariaLabel: setting.name, placeholder: setting.default });
  field.addEventListener("change", () => field.reportValidity() && set(field.value));
  const rungs = roundValues(setting);
  let current = 0;
  const steps = [
    { step: -1, word: "Less", next: () => rungs.findLast((rung) => amount(rung) < current) },
    { step: 1, word: "More", next: () => rungs.find((rung) => amount(rung) > current) },
  ].map(({ step, word, next }) => {
    const button = Object.assign(element(`[data-step="${step}"]`, stepper), { ariaLabel: `${word} ${setting.name}` });
    whenClicked(button, () => set(next() ?? ""));
    return { button, next };
  });
  return (value) => {
    current = amount(value);
    field.value = Number.isFinite(current) ? String(current) : "";
    for (const { button, next } of steps) enable(button, next() !== undefined);
  };
}

/**
 * The number that a value stands for. The word `all` is more than any number.
 * @param {string} value
 */
function amount(value) {
  const number = Number(value.replaceAll("_", ""));
  return Number.isNaN(number) ? Infinity : number;
}

/**
 * The values that the buttons step through, in ascending order. They grow by factors, since a range may span many
 * powers of ten. Fractions also crowd below 1, where a rate such as that of cooling is most sensitive.
 * @param {Setting & {kind: "whole" | "real"}} setting
 */
function roundValues({ kind, min, max, default: usual }) {
  const wholes = Array.from({ length: 16 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();
  const fractions = kind === "real" ? [0.001, 0.01, 0.05, 0.1, 0.2, 0.5, 0.8, 0.9, 0.95, 0.99, 0.999, 0.9999] : [];
  const numbers = [min, max, 0, 3, ...wholes, ...fractions].filter((number) => min <= number && number <= max && number <= Number.MAX_SAFE_INTEGER);
  return [...new Set([...numbers.map(String), String(usual)])].sort((a, b) => amount(a) - amount(b));
}

/**
 * A board with a queen in each row, which a click moves along that row.
 * @type {(group: HTMLElement, set: (value: string) => void) => ShowValue}
 */
function boardControl(group, set) {
  /** @type {number[]} */
  let columns = [];
  const chips = new Chips(addElement(group, "div"), (kind) => set(kind === "own" ? columns.join("-") : ""));
  chips.group.className = "chips";
  const grid = new Grid({ click: ({ row, col }) => set(columns.with(row, col).join("-")) });
  group.append(grid.element);
  return (value, setup) => {
    columns = columnsIn(value, setup.size);
    chips.show([["random", "random"], ["own", "my own: click to move a queen"]], value ? "own" : "random");
    grid.element.hidden = !value;
    if (value) grid.show({ ...setup, given: columns.map((col, row) => chessName({ row, col }, setup.size)), blocked: [] });
  };
}
