// Keeps the player's position in the page's address, such as #step=709 or #queen=12&follow=scan, so that a link or a
// reload returns to it.

/** @import { OnMove, Place } from "player/player.js" */

/** The average pause between two changes of the address, in milliseconds. Safari refuses more than 100 in 30 s. */
const ADDRESS_PAUSE = 400;
/** How many changes by the user may skip the pause in a row, so that a reload or Back finds each of them at once. */
const ADDRESS_BURST = 20;

/** @returns {Place} */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const unit = fields.has("queen") ? "queen" : "step";
  const time = fields.get(unit) ?? "";
  return { unit, time: /^\d+$/.test(time) ? Number(time) : 0, follow: fields.get("follow") ?? "", show: fields.get("show") ?? undefined };
}

/** @type {(place: Place) => Record<string, string>} */
export const placeFields = ({ unit, time, follow, show }) => ({ [unit]: String(time), ...(follow && { follow }), ...(show !== undefined && { show }) });

/**
 * Writes fields as an address's hash. Commas, and the colons and equals signs of settings, are safe within a value, and
 * read better unescaped.
 * @param {string[][]} fields
 */
export const toHash = (fields) => `#${String(new URLSearchParams(fields)).replaceAll(/%2C|%3A|%3D/g, decodeURIComponent)}`;

/** @type {OnMove} */
export function writeAddress(place, isPlaying) {
  const hash = toHash(Object.entries(placeFields(place)));
  writeHash(hash === "#step=0" && !location.hash ? "" : hash, { canWait: isPlaying });
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pendingWrite;
/** The time at which the pauses owed for all writes so far will have passed. */
let pausesEnd = -Infinity;
/** @type {string | undefined} The hash that the pending write is to leave in the history. */
let hashToKeep;

/**
 * Sets the address's hash, as soon as the browser's limit on changes allows. A later call replaces a write that is
 * still waiting.
 * @param {string} hash
 * @param {{isNewEntry?: boolean, canWait?: boolean}} options
 *   With `isNewEntry`, the Back button returns to the present address. With `canWait`, as during play, the write
 *   always waits out the pause, which saves the burst for the user's own changes.
 */
export function writeHash(hash, { isNewEntry = false, canWait = false }) {
  const seen = location.hash;
  clearTimeout(pendingWrite);
  hashToKeep = hash !== seen && (isNewEntry || hashToKeep === seen) ? seen : undefined;
  if (hash === seen) return;
  pendingWrite = setTimeout(() => {
    // Write only if the address is unchanged: the user may have typed another one while this write waited.
    if (location.hash === seen) history[hashToKeep === seen ? "pushState" : "replaceState"](null, "", hash);
    hashToKeep = undefined;
    pausesEnd = Math.max(pausesEnd, performance.now()) + ADDRESS_PAUSE;
  }, Math.max(0, pausesEnd - (canWait ? 0 : ADDRESS_BURST * ADDRESS_PAUSE) - performance.now()));
}
