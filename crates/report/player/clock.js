// The two clocks that move all strategies together: one ticks once for each event, the other once for each placed
// queen. A clock converts between the shared "time" and each search's own step number.

import { counted, grouped } from "player/dom.js";
import { reached } from "player/replay.js";

/** @import { Replay } from "player/replay.js" */

/**
 * @typedef {"step" | "queen"} Unit
 *
 * @typedef {object} Clock
 * @property {Unit} unit
 * @property {(replay: Replay, time: number) => number} stepAt
 * @property {(replay: Replay, time: number) => number | undefined} queenAt The queen whose way is told at that time.
 *   The one after the last stands for the way to the search's end.
 * @property {(replay: Replay, step: number) => number} timeOf
 * @property {(replay: Replay) => number} end The time at which a search has ended.
 * @property {(time: number, replays: Replay[]) => string} words
 */

/** @type {(replays: Replay[], measure: (replay: Replay) => number) => number} */
export const longest = (replays, measure) => Math.max(0, ...replays.map(measure));

/** @type {Clock} */
const BY_STEP = {
  unit: "step",
  stepAt: (replay, time) => Math.min(time, replay.length),
  queenAt: () => undefined,
  timeOf: (_, step) => step,
  end: (replay) => replay.length,
  words: (time, replays) => `step ${grouped(time)} of ${grouped(longest(replays, BY_STEP.end))}`,
};

/** @type {Clock} */
const BY_QUEEN = {
  unit: "queen",
  stepAt(replay, time) {
    if (time === 0) return 0;
    const step = replay.places[time - 1];
    if (step === undefined) return replay.length;
    // If this queen completes a solution, go one step further, so that the board is shown as solved.
    return replay.action(step + 1).event === "solution" ? step + 1 : step;
  },
  queenAt: (replay, time) => (time > 0 ? Math.min(time, replay.places.length + 1) : undefined),
  timeOf(replay, step) {
    const queens = reached(replay.places, step);
    return step === replay.length && BY_QUEEN.stepAt(replay, queens) < step ? queens + 1 : queens;
  },
  end: (replay) => BY_QUEEN.timeOf(replay, replay.length),
  words(time, replays) {
    const queens = longest(replays, (replay) => replay.places.length);
    return time > queens ? `end, after ${counted(queens, "queen")}` : `queen ${grouped(time)} of ${grouped(queens)}`;
  },
};

export const CLOCKS = { step: BY_STEP, queen: BY_QUEEN };

/**
 * The slider's scale. On an even scale, a search under a tenth as long as the longest would be too short to pick with
 * the mouse. So the longest such search is stretched over the first half of the slider, and the remaining time takes
 * the second half.
 * @param {number[]} ends The time at which each search has ended.
 */
export function sliderScale(ends) {
  const length = Math.max(0, ...ends);
  const knee = Math.max(0, ...ends.filter((end) => 10 * end < length));
  const half = knee > 0 ? length - knee : 0;
  return {
    max: half + length - knee,
    /** @param {number} time */
    toSlider: (time) => (time < knee ? Math.round((time * half) / knee) : half + time - knee),
    /** @param {number} value */
    toTime: (value) => (value < half ? Math.round((value * knee) / half) : knee + value - half),
  };
}
