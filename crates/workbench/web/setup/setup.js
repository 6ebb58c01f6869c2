// Everything that the user has chosen, and how it is written in the page's address. Saved links rely on that form, so
// keep it compatible.

import { placeFields, readAddress } from "player/address.js";
import { about, entryOf } from "../server.js";
import { namedSquares } from "./squares.js";

/** @import { Place } from "player/player.js" */

/**
 * @typedef {object} Setup
 * @property {number} size
 * @property {string[]} given
 * @property {string[]} blocked
 * @property {string[]} strategies
 * @property {string} view
 * @property {boolean} all Whether a trace goes on past the first solution.
 * @property {number} seed
 * @property {Place} place
 * @property {string} task The task of a race.
 * @property {string} boards Whether a race is on `open` boards, or on the reader's `own`.
 * @property {number} from
 * @property {number} to
 * @property {number} page The page of the solutions, from 1.
 *
 * @typedef {(changes: Partial<Setup>) => void} Change
 */

/** The largest seed or page. */
export const LARGEST_NUMBER = 2 ** 32 - 1;

/** The value of each field that the address leaves out. */
const DEFAULT_FIELDS = {
  n: "6", given: "", blocked: "", s: "scan,hash-set,bitmask", view: "watch",
  all: "0", seed: "0", task: "count", boards: "open", from: "4", to: "10", page: "1",
};

/** @typedef {keyof typeof DEFAULT_FIELDS} FieldName */

/** The set-up in the address, and a sentence for each piece of it that makes no sense. */
export function readSetup() {
  const fields = new URLSearchParams(location.hash.slice(1));
  /** @type {string[]} */
  const ignored = [];
  /** @param {FieldName} name */
  const text = (name) => fields.get(name) ?? DEFAULT_FIELDS[name];

  /** @type {(name: FieldName, isValid: (text: string) => boolean, rule: string) => string} */
  function checked(name, isValid, rule) {
    if (isValid(text(name))) return text(name);
    ignored.push(`${name} must be ${rule}.`);
    return DEFAULT_FIELDS[name];
  }
  /** @type {(name: FieldName, least: number, most: number) => number} */
  const number = (name, least, most) =>
    Number(checked(name, (text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most, `a whole number from ${least} to ${most}`));
  /** @type {(name: FieldName, words: string[]) => string} */
  const word = (name, words) => checked(name, (text) => words.includes(text), words.join(" or "));
  /** @type {(name: FieldName, known: {has: (item: string) => boolean}, lack: string) => string[]} */
  function list(name, known, lack) {
    const items = [...new Set(text(name).split(","))].filter(Boolean);
    const unknown = items.filter((item) => !known.has(item));
    if (unknown.length > 0) ignored.push(`${lack} ${unknown.slice(0, 5).join(", ")}.`);
    return items.filter((item) => known.has(item));
  }

  const size = number("n", 1, about.limits.size);
  const squares = namedSquares(size);
  const ends = [number("from", 1, about.limits.size), number("to", 1, about.limits.size)];
  /** @type {Setup} */
  const setup = {
    size,
    given: list("given", squares, "This board has no square"),
    blocked: list("blocked", squares, "This board has no square"),
    strategies: list("s", { has: (word) => entryOf(word) !== undefined }, "This program has no strategy"),
    view: word("view", ["watch", "race", "solutions"]),
    all: word("all", ["0", "1"]) === "1",
    seed: number("seed", 0, LARGEST_NUMBER),
    // A first visit shows the searches at their ends, with their trees and verdicts.
    place: location.hash ? readAddress() : { unit: "step", time: about.limits.steps, follow: "" },
    task: word("task", ["count", "solve", "find"]),
    boards: word("boards", ["open", "own"]),
    from: Math.min(...ends),
    to: Math.max(...ends),
    page: number("page", 1, LARGEST_NUMBER),
  };
  if (!/^\d+$/.test(fields.get(setup.place.unit) ?? "0")) ignored.push(`${setup.place.unit} must be a whole number.`);
  return { setup, ignored };
}

/** @param {Setup} setup */
export function hashOf({ size, given, blocked, strategies, view, all, seed, place, task, boards, from, to, page }) {
  const fields = { n: size, given, blocked, s: strategies, view, all: Number(all), seed, task, boards, from, to, page };
  /** @type {Record<string, string>} */
  const defaults = { ...DEFAULT_FIELDS, step: "0" };
  const texts = Object.entries({ ...fields, ...placeFields(place) }).map(([name, value]) => [name, String(value)]);
  // Write the size and the strategies even if they are the defaults, so that people can see how to change them.
  const hash = new URLSearchParams(texts.filter(([name, text]) => name === "n" || name === "s" || text !== defaults[name]));
  // Commas, and the colons and equals signs of settings, are safe within a value, and read better unescaped.
  return `#${String(hash).replaceAll(/%2C|%3A|%3D/g, decodeURIComponent)}`;
}

/**
 * A board as the server takes it.
 * @param {Setup} setup
 */
export const boardQuery = ({ size, given, blocked }) => ({ n: size, given, blocked });
