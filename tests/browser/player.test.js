// The controls, the address, and what a panel says of a step.

import assert from "node:assert/strict";
import { attributes, boxes, CLASSICS, click, clock, editTrace, go, isInSight, onPage, press, resize, texts } from "./support.js";

/** @import { Page } from "puppeteer-core" */

/** @param {Page} page */
const panels = (page) => page.evaluate(() => document.querySelector(".panels")?.innerHTML ?? "");

/** @type {(page: Page, hash: string) => Promise<unknown>} */
const addressBecomes = (page, hash) => page.waitForFunction((hash) => location.hash === hash, {}, hash);

onPage("it plays, pauses and changes speed", CLASSICS, async (page) => {
  await click(page, "faster");
  assert.deepEqual(await texts(page, ".speed"), ["8/s"]);
  await click(page, "play");
  await page.waitForFunction(() => /step ([3-9]|\d\d+) /.test(document.querySelector(".clock")?.textContent ?? ""));
  await press(page, " ");
  const paused = await clock(page);
  await new Promise((resolve) => setTimeout(resolve, 400));
  assert.equal(await clock(page), paused);
});

onPage("a rejected square shows why, and stepping back undoes it", "8 -s scan", async (page) => {
  await click(page, "forward");
  const before = await panels(page);
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, ".event"), ["Reject 1,0: the queen on 0,0 attacks it along column 0."]);
  assert.deepEqual(await attributes(page, ".board .ray", "d"), ["M0.5 0.5L0.5 1.5"]);
  assert.match((await texts(page, "[aria-current]"))[0], /attacks it: skip/);
  await click(page, "back");
  assert.equal(await panels(page), before);
});

onPage("it seeks to the published effort and back", "8 --all -s scan,bitmask", async (page) => {
  await go(page, "step=3000");
  const before = await panels(page);
  await press(page, "End");
  assert.deepEqual(await texts(page, "[data-counter='1']"), ["15,720", "2,056"]);
  assert.deepEqual(await texts(page, "dd.solutions"), ["92", "92"]);
  assert.equal((await texts(page, ".panel:first-child .depths li")).join(" "), "1 8 42 140 344 568 550 312 92");
  await go(page, "step=3000");
  assert.equal(await panels(page), before);
  await press(page, "Home");
  assert.equal(await clock(page), "step 0 of 18,512");
});

onPage("it jumps between solutions, mirror images included", "4 --all -s mirror", async (page) => {
  await click(page, "next-solution");
  await press(page, "n");
  assert.deepEqual(await attributes(page, ".board", "aria-label"), ["Queens on 0,2 1,0 2,3 3,1"]);
  await press(page, "p");
  assert.deepEqual(await texts(page, ".event"), ["Solution 1: 1 3 0 2."]);
});

onPage("in step, the classics show one board and what each paid for it", CLASSICS, async (page) => {
  await press(page, "q", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.equal(await clock(page), "queen 4 of 2,056");
  assert.deepEqual(await attributes(page, ".board", "aria-label"), Array(3).fill("Queens on 0,0 1,2 2,4 3,1"));
  const costs = ["2 squares tried, 9 checks", "2 squares tried, 4 checks", "1 square tried, 1 check"];
  assert.deepEqual(await texts(page, ".cost"), costs.map((cost) => `For this queen: ${cost}.`));
  await press(page, "q");
  assert.equal(await clock(page), "step 11 of 18,512");
  await press(page, "q", "n");
  assert.deepEqual(await texts(page, ".event"), Array(3).fill("Solution 1: 0 4 7 5 2 6 1 3."));
  await press(page, "End");
  assert.equal(await clock(page), "end, after 2,056 queens");
  assert.deepEqual(await texts(page, "dd.solutions"), ["92", "92", "92"]);
});

onPage("in step, a strategy with fewer queens waits at its end", "8 -s scan,mrv", async (page) => {
  await go(page, "queen=100");
  assert.deepEqual(await attributes(page, ".panel", "data-outcome"), ["", "solved"]);
  assert.deepEqual((await texts(page, ".cost")).map(Boolean), [true, false]);
});

onPage("the address follows the place, and a reload keeps it and the theme", CLASSICS, async (page) => {
  await go(page, "step=709");
  assert.deepEqual((await texts(page, ".event"))[0], "Reject 4,5: the queen on 2,7 attacks it along the diagonal row + column = 9.");
  await press(page, "ArrowRight");
  await addressBecomes(page, "#step=710");
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const first = await paper();
  await press(page, "q", "t");
  const second = await paper();
  await page.select(".follow", "bitmask");
  await addressBecomes(page, "#queen=77&follow=bitmask");
  await page.reload();
  assert.equal(await clock(page), "queen 77 of 2,056");
  assert.deepEqual(await texts(page, ".follow :checked"), ["follow bitmask"]);
  assert.notEqual(second, first);
  assert.equal(await paper(), second);
  await page.evaluate(() => localStorage.clear());
  await go(page, "step=x&follow=nobody");
  assert.equal(await clock(page), "step 0 of 18,512");
});

for (const [width, height] of [[390, 844], [768, 1024], [844, 390]]) {
  onPage(`at ${width}×${height}, the next solution comes into sight`, "8 --all -s scan,hash-set,arrays,bitmask", async (page) => {
    await resize(page, width, height);
    assert(await isInSight(page, ".panel:first-child .board"));
    assert(!(await isInSight(page, ".panel:last-child .board")));
    await press(page, "n");
    assert(await isInSight(page, ".panel:last-child[data-event='solution'] .board"));
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert((await boxes(page, ".seek"))[0].width > width / 6, "the slider has room");
  });
}

onPage("it follows one strategy's solutions", "8 --all -s scan,bitmask", async (page) => {
  await page.select(".follow", "scan");
  await press(page, "n", "n");
  assert.equal((await texts(page, ".event"))[0], "Solution 2: 0 5 7 2 6 3 1 4.");
  await press(page, "p");
  assert.equal((await texts(page, ".event"))[0], "Solution 1: 0 4 7 5 2 6 1 3.");
});

onPage("an unsolvable board keeps its conflicts, and a short search half the slider", "3 -s scan,min-conflicts", async (page) => {
  assert.deepEqual(await texts(page, ".now"), ["not full yet"]);
  for (let step = 3; step < 15; step++) {
    await go(page, `step=${step}`);
    assert.match((await texts(page, ".now"))[0], /^now: [1-9]/);
  }
  assert.doesNotMatch((await attributes(page, ".curve", "d"))[0] ?? " 0", / 0(L|$)/);
  const [slider] = await boxes(page, ".seek");
  await page.mouse.click(slider.x + slider.width / 4, slider.y + slider.height / 2);
  assert.match(await clock(page), /^step 1[1-4] of 100,000$/);
});

onPage("constraints have their own line of pseudocode", "8 --queen b4 --queen d5 --block 0,0 -s scan", async (page) => {
  assert.equal((await boxes(page, ".board .given, .board .blocked")).length, 3);
  const causes = new Set();
  for (let step = 1; step <= 20; step++) {
    await press(page, "ArrowRight");
    const [sentence, line] = await texts(page, ".event, [aria-current]");
    const cause = /^Reject .*: the (square|given|queen)/.exec(sentence)?.[1];
    if (cause) assert.match(line, cause === "queen" ? /an earlier row attacks it/ : /a block or given queen/);
    if (cause) causes.add(cause);
  }
  assert.equal(causes.size, 3);
});

onPage("it says why the given queens leave no solution", "8 --queen b4 --block b4 -s scan", async (page) => {
  assert.match((await texts(page, ".conflict"))[0], /no solution: the queen at b4 \(4,1\) stands on a blocked square/);
  assert(await isInSight(page, ".conflict"));
});

for (const [flags, end, verdict, colour] of [
  ["6 -s scan", "step 205 of 205", "✓ solved in 205 steps", "--good"],
  ["0 -s scan", "step 1 of 1", "✓ solved in 1 step", "--good"],
  ["3 -s scan", "step 26 of 26", "✗ impossible, in 26 steps", "--bad"],
  ["8 -s scan --steps 1", "step 1 of 1", "… cut short after 1 step", "--unsure"],
]) {
  onPage(`trace ${flags} ends with "${verdict}"`, flags, async (page) => {
    await press(page, "End");
    assert.deepEqual([await clock(page), ...(await texts(page, ".verdict"))], [end, verdict]);
    const [tone, expected] = await page.$eval(".panel", (panel, names) => names.map((name) => getComputedStyle(panel).getPropertyValue(name)), ["--tone", colour]);
    assert.equal(tone, expected);
  });
}

onPage("queens that attack each other are joined", "4 -s brute-force", async (page) => {
  await go(page, "step=2");
  assert.deepEqual(await attributes(page, ".board .ray", "d"), ["M1.5 1.5L0.5 0.5"]);
});

const clashing = editTrace(({ actions }) => Object.assign(actions.find(({ event }) => event === "solution") ?? {}, { columns: [0, 1, 2, 3] }));

onPage("only a true solution is said to have no attack", { flags: "4 --all -s scan", edit: clashing }, async (page) => {
  await press(page, "n");
  assert.deepEqual(await texts(page, ".aside"), [""]);
  await press(page, "n");
  assert.deepEqual(await texts(page, ".aside"), ["All queens are placed, and none attacks another."]);
});

/** @param {string} lost */
const without = (lost) => editTrace(({ searches, actions }) => {
  for (const search of searches) search.steps = search.steps.filter((_, at, steps) => actions[steps[at - (at % 7)]].event !== lost);
});

for (const lost of ["remove", "place"]) {
  onPage(`a solver that never tells "${lost}" can be watched`, { flags: CLASSICS, edit: without(lost) }, async (page) => {
    await go(page, "step=500");
    await press(page, "q", "n", "End");
    assert.deepEqual(await texts(page, "dd.solutions"), ["92", "92", "92"]);
    assert.doesNotMatch(await panels(page), /NaN|undefined/);
  });
}

/** In place of the page's own script, one that keeps its player within the test's reach. */
const EXPOSING = `import { mount } from "player/mount.js";
  const savedTrace = JSON.parse(document.querySelector("#trace").textContent);
  const onMove = () => { location.hash = "moved"; };
  Object.assign(window, { mount, savedTrace, mounted: mount(document.querySelector("main"), savedTrace, { onMove }) });`;
/** @param {string} html */
const exposed = (html) => html.replace('import "player/page.js";', EXPOSING);

onPage("a disposed player lets go, and another can be mounted", { flags: "6 -s scan", edit: exposed }, async (page) => {
  await page.evaluate(`
    mounted.dispose();
    location.hash = "";
    window.moves = 0;
    window.second = mount(document.querySelector("main"), savedTrace, { place: { time: 5 }, onMove: () => moves++ });`);
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, ".clock"), ["step 6 of 205"]);
  await press(page, " ");
  const moves = await page.evaluate("second.dispose(), moves");
  await press(page, "ArrowRight");
  await new Promise((resolve) => setTimeout(resolve, 400));
  assert.deepEqual(await page.evaluate("[moves, location.hash, document.querySelector('main').innerHTML]"), [moves, "", ""]);
});
