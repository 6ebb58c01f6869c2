// Keeps the last race's results in the browser's tab, so that a reload finds them again.

import { about } from "../server.js";

/** @import { RaceQuery } from "./race.js" */
/** @import { Results } from "./results.js" */

/** @typedef {{query: RaceQuery, results: Results}} Race */

/** Another release may shape its results differently, so each has its own key. */
const KEY = `nqueens-race-${about.version}`;

/**
 * Returns whether the race was stored. A browser may deny storage, or have none left.
 * @param {Race} race
 */
export function remember(race) {
  try {
    // If the new race does not fit, a reload must not bring back an older one in its place.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(race));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Race | undefined} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
