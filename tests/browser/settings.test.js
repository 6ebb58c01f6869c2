// A strategy's settings in the workbench.

import assert from "node:assert/strict";
import { addressIs, onWorkbench, open, reload, runShown, settled, STRATEGIES, text, until, use } from "./serving.js";
import { attributes, click, press, resize, texts } from "./support.js";

/** @type {(strategy: string, nth: number, selector: string) => string} */
const inVariant = (strategy, nth, selector) => `[data-strategy=${strategy}] .variant:nth-child(${nth}) ${selector}`;

onWorkbench("by clicking alone: backtrack beside itself, a climb that gets stuck, and a race of trials", {}, async (page) => {
  await resize(page, 1280, 720);
  await use(page, "#larger", "#larger", STRATEGIES, "input[value=scan]", "input[value=hash-set]", "input[value=bitmask]", "input[value=backtrack]", "[data-strategy=backtrack] .another");
  assert.match(await text(page, ".screen .warning"), /^backtrack is chosen twice/);
  await use(page, inVariant("backtrack", 2, "[data-setting=variable] [value=mrv]"));
  assert.deepEqual(await texts(page, ".screen .warning, .panel h2"), ["", "backtrack", "backtrack:variable=mrv"]);
  assert.match(await text(page, "#watch code"), / -s backtrack,backtrack:variable=mrv /);
  await addressIs(page, "#n=8&s=backtrack,backtrack:variable=mrv");

  await use(page, "input[value=backtrack]", "input[value=hill-climbing]", "#reseed", "[data-command=faster]", "[data-command=faster]");
  await click(page, "play");
  await until(page, () => document.querySelector("[data-outcome=cut]"));
  assert.match(await text(page, ".event"), /^Stuck\./);
  assert.match(await text(page, "#watch code"), / --seed 1 /);
  const board = await attributes(page, ".board", "aria-label");
  await use(page, "#reseed", "[data-command=end]");
  assert.notDeepEqual(await attributes(page, ".board", "aria-label"), board);

  await use(page, "[data-command=start]", "[data-strategy=hill-climbing] .another");
  // The button steps through 1, 2, 3, 5, 10, 20, 50 and 100.
  await use(page, ...Array(8).fill(inVariant("hill-climbing", 2, "[data-setting=sideways] [data-step='1']")));
  await use(page, "[data-view=race]", "#trials [value='1000']", "#run");
  await addressIs(page, "#n=8&s=hill-climbing,hill-climbing:sideways=100&view=race&seed=2&task=find&trials=1000");
  const solved = await texts(page, "[data-heading=solved]");
  // Russell and Norvig give 14% and 94% for N = 8. Four standard errors of 1,000 trials are under 45.
  const [plain, sideways] = solved.slice(8, 10).map((tally) => parseInt(tally));
  assert(Math.abs(plain - 140) < 45 && Math.abs(sideways - 940) < 45, String(solved));
  assert.match(await text(page, "#findings"), /^At N = 10, the share of trials that found a solution is [\d.]+% for hill-climbing:sideways=100 and [\d.]+% for hill-climbing\./);
  assert.deepEqual((await runShown(page, "#race")).match(/\b\d+\/1000\b/g), solved);

  const results = await page.$eval("#results", (element) => element.innerHTML);
  await reload(page);
  await until(page, () => document.querySelector("img")?.style.width);
  assert.equal((await page.$eval("#results", (element) => element.innerHTML)).replaceAll(/chips-\d+/g, ""), results.replaceAll(/chips-\d+/g, ""));
  assert.deepEqual(await texts(page, "[data-heading=solved], #stale"), ["", ...solved]);
});

onWorkbench("numbers and a first board can be set, and a wrong value is explained where it stands", { hash: "#n=4&s=annealing:Cooling=0.9,las-vegas" }, async (page) => {
  await use(page, STRATEGIES, "[data-setting=cooling] [data-step='1']", "[data-setting=random] [data-step='-1']");
  await use(page, "[data-strategy=annealing] [value=own]", ".setting [value=b4]", ".setting [value=d3]", ".setting [value=c1]");
  await addressIs(page, "#n=4&s=annealing:cooling=0.95:start=1-3-0-2,las-vegas:random=64");
  await click(page, "end");
  assert.equal(await text(page, ".event"), "Solution 1: b4 d3 a2 c1.");

  await use(page, "#larger");
  assert.equal(await text(page, ".panel h2"), "annealing:cooling=0.95:start=1-3-0-2-0");
  await use(page, "#smaller", "[data-strategy=annealing] [value=random]", "[data-setting=random] [data-step='1']");
  await page.click("[data-setting=cooling] input", { count: 3 });
  await press(page, "2", "Enter");
  await settled(page);
  await addressIs(page, "#n=4&s=annealing:cooling=2,las-vegas");
  assert.match(await text(page, inVariant("annealing", 1, ".ability")), /cooling is a number from 0 to 1/);
  assert.deepEqual(await texts(page, ".panel h2"), ["las-vegas"]);

  await open(page, "n=4&s=genetic:elite=1,scan,genetic:elite=2,genetic:elite=3");
  await use(page, inVariant("genetic", 2, ".remove"));
  await addressIs(page, "#n=4&s=genetic:elite=1,scan,genetic:elite=3");
  assert.deepEqual(await page.$$eval("[data-setting=elite] input", (fields) => fields.map(({ value }) => value)), ["1", "3"]);
});
