// The views of a strategy's own data.

import assert from "node:assert/strict";
import { attributes, boxes, editTrace, go, onPage, press, resize, texts } from "./support.js";

const TRACERS = "scan,hash-set,arrays,bitmask,mirror,brute-force,backjump,forward-check,mrv,arc-consistency,most-constrained,dancing-links,min-conflicts,backtrack,annealing";

onPage("a list shows its indexes, and those that a test looked at", "8 -s scan", async (page) => {
  await go(page, "step=7");
  assert.deepEqual(await texts(page, ".slots small, .slots b"), ["0", "0", "1", "2"]);
  assert.deepEqual(await texts(page, ".asked small"), ["1"]);
  assert.deepEqual(await texts(page, ".look-ups"), ["looked at queens[1]=2"]);
});

onPage("a set shows its keys as lines, the key that hit and those that missed", "8 -s hash-set", async (page) => {
  await go(page, "step=8");
  assert.deepEqual(await texts(page, ".slots b"), ["0", "2", "−1", "0", "0", "3"]);
  assert.deepEqual(await texts(page, ".look-ups"), ["column 3 is not in it", "2 − 3 = −1 is in it", ""]);
  assert.deepEqual(await texts(page, ".key.missed, .key.asked, .hit"), ["3", "−1", "−1"]);
  assert.deepEqual(await attributes(page, ".line.asked", "d"), ["M1 0L8 7"]);
});

onPage("masks stand under the columns, and their bits lead back to queens", "6 -s bitmask", async (page) => {
  await go(page, "queen=2");
  const masks = ["columns: 101000", "left: 010000", "right: 001100", "free: 000011"];
  assert.deepEqual(await attributes(page, ".mask svg", "aria-label"), masks);
  const origins = (await attributes(page, ".board .line", "d")).map((d) => d?.split("L")[0]);
  assert.deepEqual(origins, ["M0.5 0.5", "M2.5 1.5", "M2.5 1.5", "M0.5 0.5", "M2.5 1.5"]);
  assert.deepEqual(await texts(page, ".mask .from"), ["♛", "1", "♛"]);
  for (const [width, height] of [[1440, 900], [1024, 768], [390, 844], [844, 390]]) {
    await resize(page, width, height);
    const [board] = await boxes(page, "rect.squares");
    for (const [index, bit] of (await boxes(page, ".mask rect")).entries()) {
      const off = bit.x + bit.width / 2 - (board.x + ((index % 6) + 0.5) * (board.width / 6));
      // Firefox counts a shape's stroke into its box.
      assert(Math.abs(off) < 2, `bit ${index} is ${off} px off at ${width}`);
    }
  }
});

onPage("each set of squares has its own shape, and a note its words", "8 -s arc-consistency,mrv", async (page) => {
  await go(page, "queen=4");
  const shapes = await attributes(page, ".panel:first-child .board .mark", "href");
  assert.deepEqual([0, 1, 2].map((look) => shapes.filter((shape) => shape === `#mark-${look}`).length), [5, 7, 9]);
  assert.deepEqual(await texts(page, ".note .view"), ["row 7 has the fewest squares left: 1"]);
});

const MARKUP = "<img src=x> & </script>";
const stale = editTrace(({ searches: [{ strategy, memory }] }) => {
  Object.assign(strategy, { name: MARKUP, summary: MARKUP, pseudocode: [["place", MARKUP]] });
  strategy.captions = [["sums", "rising", MARKUP]];
  memory.fields.push([MARKUP, "note"]);
  memory.values.push([2, [3, 99]], [3, MARKUP]);
  memory.states[0] = [memory.values.length - 2, memory.values.length - 1];
});

onPage("a stale key is a line with no queen, and a solver's words stay text", { flags: "4 -s hash-set", edit: stale }, async (page) => {
  assert.deepEqual(await attributes(page, ".board", "aria-label"), ["No queens"]);
  assert.deepEqual(await attributes(page, ".board .line", "d"), ["M4 0L0 4"]);
  assert.deepEqual(await texts(page, ".slots b"), ["3", "99"]);
  assert.deepEqual(await texts(page, ".caption, .note .view"), [`sums ${MARKUP}`, "columns ", "differences ", `${MARKUP} `, MARKUP]);
  assert.deepEqual(await texts(page, "h2, .summary, .pseudocode li, option + option"), [MARKUP, MARKUP, MARKUP, `follow ${MARKUP}`]);
});

onPage("nothing moves between steps, for any strategy", `6 --all -s ${TRACERS}`, async (page) => {
  const layout = async () => (await boxes(page, ".half > *, .field, footer > *")).map(({ x, y, height }) => [x, y, height]);
  for (const [width, height] of [[1440, 900], [390, 844]]) {
    await resize(page, width, height);
    await go(page, "step=0");
    const first = await layout();
    for (const step of [1, 9, 30, 222, 9999]) {
      await go(page, `step=${step}`);
      assert.deepEqual(await layout(), first, `step ${step} at ${width}`);
    }
  }
});

onPage("the empty board is a solution", `0 -s ${TRACERS}`, async (page) => {
  await press(page, "End");
  assert.deepEqual(new Set(await texts(page, "dd.solutions")), new Set(["1"]));
});

onPage("it says where the recorded state ends", "40 --all -s dancing-links --steps 30000", async (page) => {
  assert.deepEqual(await texts(page, ".unrecorded:not([hidden])"), []);
  await press(page, "End");
  assert.match((await texts(page, ".unrecorded:not([hidden])"))[0], /recorded up to step [\d,]+/);
  assert.deepEqual(await texts(page, ".slots b"), []);
});
