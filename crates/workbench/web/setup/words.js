// A strategy with its settings, as one word of `-s`, such as hill-climbing:sideways=100.

import { about } from "../server.js";

/** @import { Entry } from "../server.js" */

/**
 * What all spellings of a setting or its value share. The command takes any of them.
 * @param {string} text
 */
export const plain = (text) => text.trim().replaceAll(/[-_]/g, "").toLowerCase();

/**
 * The catalogue's entry for a word. A user's strategy may have a colon in its own name, so the longest name that fits
 * is taken.
 * @param {string} word
 */
export function entryOf(word) {
  const fitting = about.strategies.filter(({ name }) => word === name || word.startsWith(`${name}:`));
  return fitting.sort((a, b) => b.name.length - a.name.length).at(0);
}

/**
 * The value of each of the entry's settings in `word`, or else its default. A setting without either is "".
 * @type {(word: string, entry: Entry) => string[]}
 */
export function valuesIn(word, entry) {
  const given = word.slice(entry.name.length).split(":").map((pair) => pair.split("="));
  return entry.settings.map((setting) => given.find(([key]) => plain(key) === plain(setting.name))?.[1] ?? setting.default ?? "");
}

/**
 * The word for an entry with these values. It names those that are neither empty nor the default.
 * @type {(entry: Entry, values: string[]) => string}
 */
export function wordOf({ name, settings }, values) {
  return name + settings.map((setting, index) => (["", setting.default].includes(values[index]) ? "" : `:${setting.name}=${values[index]}`)).join("");
}

/**
 * The columns of a board such as 1-3-0-2, cut or filled up to fit this size.
 * @type {(board: string, size: number) => number[]}
 */
export const columnsIn = (board, size) => Array.from({ length: size }, (_, row) => Math.min(Number(board.split("-")[row]) || 0, size - 1));

/**
 * The word with any first board of its own made to fit this size. Otherwise its strategy would be left out.
 * @type {(word: string, size: number) => string}
 */
export function resized(word, size) {
  const entry = entryOf(word);
  const at = entry?.settings.findIndex(({ kind }) => kind === "board") ?? -1;
  const values = entry ? valuesIn(word, entry) : [];
  return entry && values[at] ? wordOf(entry, values.with(at, columnsIn(values[at], size).join("-"))) : word;
}

/**
 * The task for a race of these strategies: the `wanted` one, unless finding is the only one that all of them can do.
 * @type {(words: string[], wanted: string) => string}
 */
export function taskFor(words, wanted) {
  /** @param {"counts" | "lists" | "finds"} job */
  const all = (job) => words.every((word) => entryOf(word)?.[job]);
  return all("finds") && !all(wanted === "solve" ? "lists" : "counts") ? "find" : wanted;
}

/**
 * Whether one of `words` may get a panel of this name. Only the server knows which strategy `auto` will pick.
 * @type {(words: string[], name: string) => boolean}
 */
export const canFollow = (words, name) => words.some((word) => [entryOf(name)?.name, "auto"].includes(entryOf(word)?.name));
