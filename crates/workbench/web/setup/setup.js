// Everything that the user has chosen, and how it is written in the page's address. Saved links rely on that form, so
// keep it compatible.

import { placeFields, readAddress, toHash } from "player/address.js";
import { DETAILS } from "player/details.js";
import { listed } from "player/dom.js";
import { about } from "../server.js";
import { namedSquares } from "./squares.js";
import { canFollow, entryOf } from "./words.js";

/** @import { Place } from "player/player.js" */

/**
 * @typedef {object} Setup
 * @property {number} size
 * @property {string[]} given By their chess names, like `blocked`. Those that are off the board wait for a larger N.
 * @property {string[]} blocked
 * @property {string[]} strategies
 * @property {string} view
 * @property {string} squares How the page names squares, as in `--squares`.
 * @property {boolean} all Whether a trace goes on past the first solution.
 * @property {number} seed
 * @property {Place} place
 * @property {string} task The task of a race.
 * @property {number} trials The trials of a race, or 0 to leave them to `compare`.
 * @property {string} boards Whether a race is on `open` boards, or on the reader's `own`.
 * @property {number} from
 * @property {number} to
 * @property {string} plot The plot of a race's chart, or "" for the one that suits the race.
 * @property {number} page The page of the solutions, from 1.
 *
 * @typedef {(changes: Partial<Setup>) => void} Change
 */

/** The largest seed or page. */
export const LARGEST_NUMBER = 2 ** 32 - 1;

/** The value of each field that the address leaves out. */
const DEFAULT_FIELDS = {
  n: "6", given: "", blocked: "", s: "scan,hash-set,bitmask", view: "watch", squares: "chess",
  all: "0", seed: "0", task: "count", trials: "0", boards: "open", from: "4", to: "10", plot: "", page: "1",
  step: "0", queen: "0", follow: "", show: "",
};

/** @typedef {keyof typeof DEFAULT_FIELDS} FieldName */

/** The most items that a message lists. */
const MOST_LISTED = 5;

/** The set-up in the address, and a sentence for each piece of it that makes no sense. */
export function readSetup() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const ignored = strayFields(fields);
  /** @param {FieldName} name */
  const text = (name) => fields.get(name) ?? DEFAULT_FIELDS[name];

  /** @type {(name: FieldName, isValid: (text: string) => boolean, rule: string) => string} */
  function checked(name, isValid, rule) {
    if (text(name) === DEFAULT_FIELDS[name] || isValid(text(name))) return text(name);
    ignored.push(`${name} must be ${rule}.`);
    return DEFAULT_FIELDS[name];
  }
  /** @type {(name: FieldName, least: number, most: number) => number} */
  const number = (name, least, most) =>
    Number(checked(name, (text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most, `a whole number from ${least} to ${most}`));
  /** @type {(name: FieldName, words: string[]) => string} */
  const word = (name, words) => checked(name, (text) => words.includes(text), words.join(" or "));
  /** @type {(name: FieldName, isKnown: (item: string) => boolean, lack: string) => string[]} */
  function list(name, isKnown, lack) {
    const items = text(name).split(",").filter(Boolean);
    const unknown = items.filter((item) => !isKnown(item));
    if (unknown.length > 0) ignored.push(`${lack} ${unknown.slice(0, MOST_LISTED).join(", ")}.`);
    return items.filter(isKnown);
  }
  const largestBoard = namedSquares(about.limits.size);
  /** @param {FieldName} name */
  const squares = (name) => [...new Set(list(name, (item) => largestBoard.has(item.toLowerCase()), `${name} takes names such as b4, and there is no square`).map((item) => item.toLowerCase()))];
  /** @param {string} item */
  const isStrategy = (item) => entryOf(item) !== undefined;

  const ends = [number("from", 1, about.limits.size), number("to", 1, about.limits.size)];
  const trials = number("trials", 1, about.limits.trials);
  const task = trials > 0 && !fields.has("task") ? "find" : word("task", ["count", "solve", "find"]);
  if (trials > 0 && task !== "find") ignored.push("trials go only with task=find.");
  /** @type {Setup} */
  const setup = {
    size: number("n", 1, about.limits.size),
    given: squares("given"),
    blocked: squares("blocked"),
    strategies: list("s", isStrategy, "This program has no strategy"),
    view: word("view", ["watch", "race", "solutions"]),
    squares: word("squares", ["chess", "from-0", "from-1"]),
    all: word("all", ["0", "1"]) === "1",
    seed: number("seed", 0, LARGEST_NUMBER),
    place: readAddress(),
    task,
    trials: task === "find" ? trials : 0,
    boards: word("boards", ["open", "own"]),
    from: Math.min(...ends),
    to: Math.max(...ends),
    plot: word("plot", ["time", "nodes", "checks", "depth", "success", "steps", "all"]),
    page: number("page", 1, LARGEST_NUMBER),
  };
  // The player has read its own fields. They are checked here only to say what it has passed over.
  checked(setup.place.unit, (text) => /^\d+$/.test(text), "a whole number");
  checked("follow", (text) => canFollow(setup.strategies, text), "one of the strategies in s");
  list("show", (item) => Object.hasOwn(DETAILS, item), `show takes ${listed(Object.keys(DETAILS))}, but not`);
  return { setup, ignored };
}

/**
 * A sentence for each kind of field that is not read at all.
 * @param {URLSearchParams} fields
 */
function strayFields(fields) {
  const names = [...new Set(fields.keys())];
  const unknown = names.filter((name) => !Object.hasOwn(DEFAULT_FIELDS, name));
  const repeated = names.filter((name) => !unknown.includes(name) && fields.getAll(name).length > 1);
  return [
    ...(unknown.length > 0 ? [`There is no field ${unknown.slice(0, MOST_LISTED).join(", ")}: the fields are ${listed(Object.keys(DEFAULT_FIELDS))}.`] : []),
    ...repeated.map((name) => `${name} stands more than once, and only the first counts.`),
    ...(fields.has("step") && fields.has("queen") ? ["step does not go with queen."] : []),
  ];
}

/** @param {Setup} setup */
export function hashOf({ size, given, blocked, strategies, view, squares, all, seed, place, task, trials, boards, from, to, plot, page }) {
  const fields = { n: size, given, blocked, s: strategies, view, squares, all: Number(all), seed, task, trials, boards, from, to, plot, page };
  /** @type {Record<string, string>} */
  const defaults = DEFAULT_FIELDS;
  const texts = Object.entries({ ...fields, ...placeFields(place) }).map(([name, value]) => [name, String(value)]);
  // The size and the strategies are always written, so that people can see how to change them. The field `queen` turns
  // on "In step", even at 0.
  return toHash(texts.filter(([name, text]) => ["n", "s", "queen"].includes(name) || text !== defaults[name]));
}

/**
 * A board as the server takes it, without the queens and blocks that are off it at this size.
 * @param {Setup} setup
 */
export function boardQuery({ size, given, blocked, squares }) {
  const onBoard = namedSquares(size);
  return { n: size, given: given.filter((name) => onBoard.has(name)), blocked: blocked.filter((name) => onBoard.has(name)), squares };
}
