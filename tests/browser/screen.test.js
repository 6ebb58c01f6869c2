// The workbench on a laptop's screen, and on a phone's.

import assert from "node:assert/strict";
import { BOARD, onWorkbench, open, reload, STRATEGIES, until, use } from "./serving.js";
import { attributes, boxes, click, isInSight, laidOut, resize } from "./support.js";

/** @import { Page } from "puppeteer-core" */

/**
 * Each visible text that is under 12 pixels on the screen, with its size.
 * @param {Page} page
 */
const smallTexts = (page) =>
  page.evaluate(() => [...document.querySelectorAll("#workbench *")].flatMap((element) => {
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim()) || element.matches("input[type=number], select");
    if (!hasText || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    return size < 12 ? [`${element.textContent}: ${size}`] : [];
  }));

const ALL_DETAILS = "show=counts,memory,code,tree";

/** Searches with the longest sentences, and a step of each at which they have one. */
const CROWDED = [
  ["n=8&given=b4&step=33", "scan,hash-set,bitmask,backjump"],
  ["n=8&queen=20&squares=from-0", "scan,backtrack:variable=mrv:value=lcv,backjump,dancing-links"],
  ["n=8&step=99999", "hill-climbing,annealing:steps=9,genetic:steps=2,iterative-repair:steps=2"],
  ["n=32&queen=24", "scan,hash-set,bitmask,mrv"],
];

onWorkbench("on a laptop, one to four boards are in sight with their sentences, and no text is under 12 px", {}, async (page) => {
  await resize(page, 1280, 720);
  for (const [place, strategies] of CROWDED) {
    for (let count = 1; count <= 4; count++) {
      for (const details of ["", `&${ALL_DETAILS}`]) {
        const link = `${place}&s=${strategies.split(",").slice(0, count)}${details}`;
        await open(page, link);
        assert.equal((await boxes(page, ".board")).length, count, link);
        assert(await isInSight(page, ".board .squares, .words, [data-command=play]"), link);
        assert.deepEqual(await smallTexts(page), [], link);
      }
    }
  }
});

onWorkbench("the set-up, the race and the solutions have no small text either", { hash: "#n=8&given=b4&step=33&s=scan,hash-set,bitmask,backtrack&to=5" }, async (page) => {
  await resize(page, 1280, 720);
  for (const selector of [BOARD, STRATEGIES, "[data-view=race]", "#run", "[data-view=solutions]"]) {
    await use(page, selector);
    await laidOut(page);
    if (selector.includes("pane")) assert(await isInSight(page, ".board .squares, .words"), selector);
    assert.deepEqual(await smallTexts(page), [], selector);
  }
});

onWorkbench("on a laptop, two boards fill the width, and four trees are in sight on request", { hash: "#n=8&s=scan,mrv&step=40" }, async (page) => {
  await resize(page, 1280, 720);
  const widths = (await boxes(page, ".board .squares")).map(({ width }) => width);
  assert(widths[0] + widths[1] > 0.55 * 1280, String(widths));
  await open(page, "n=8&s=scan,hash-set,bitmask,mrv&step=40");
  await use(page, "[data-detail=tree]");
  await laidOut(page);
  assert(await isInSight(page, ".tree svg, .board .squares, .words"));
});

onWorkbench("on a phone, Play moves a board in sight, and a link opens on the panel that it follows", {}, async (page) => {
  await resize(page, 390, 844);
  assert(await isInSight(page, "#rule, .panel:first-child :is(.board, .words), [data-command=play]"));
  await use(page, BOARD, "[value=b6]", "#editor .done");
  await click(page, "play");
  await until(page, () => document.querySelector(".panel:first-child .queen"));
  assert(await isInSight(page, ".panel:first-child :is(.board, .words)"));

  await open(page, "n=8&step=9&follow=bitmask");
  for (const then of [async () => {}, () => reload(page)]) {
    await then();
    await laidOut(page);
    assert(await isInSight(page, "[aria-label=bitmask] :is(h2, .board, .words)"));
  }
});

onWorkbench("on a phone, no figure of a race is cut", { hash: "#view=race&s=scan,backtrack:variable=mrv:value=lcv:inference=arc-consistency&trials=3&to=5&plot=all" }, async (page) => {
  await resize(page, 390, 844);
  await use(page, "#run");
  const cells = await boxes(page, "tbody :is(th, td), img");
  assert(cells.length > 50);
  assert.deepEqual(cells.filter(({ left, right }) => left < 0 || right > 390), []);
  const overflowing = await page.$$eval("html, #stage, #race *", (all) => all.filter((box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML.slice(0, 80)));
  assert.deepEqual(overflowing, []);
});

onWorkbench("details never push a sentence or a board out of sight", { hash: "#n=8&step=33" }, async (page) => {
  await resize(page, 1280, 720);
  for (const [detail, selector] of [["memory", ".field:first-of-type"], ["code", ".pseudocode"], ["tree", ".tree svg"], ["counts", ".counters"]]) {
    await use(page, `[data-detail=${detail}]`);
    await laidOut(page);
    assert(await isInSight(page, `h2:not(#setup *), .words, .board .squares, ${selector}`), detail);
  }
});

onWorkbench("a board stands still when its search gives up, and a phone shows Another seed", { hash: "#n=8&s=hill-climbing,annealing" }, async (page) => {
  for (const [width, height] of [[1280, 720], [390, 844]]) {
    await resize(page, width, height);
    await open(page, "n=8&s=hill-climbing,annealing");
    const tops = async () => (await boxes(page, ".panel:first-child .board")).map(({ top }) => top);
    const before = await tops();
    await open(page, "n=8&s=hill-climbing,annealing&step=40");
    assert.deepEqual(await attributes(page, ".panel:first-child", "data-outcome"), ["cut"]);
    assert.deepEqual(await tops(), before);
    assert(await isInSight(page, "#reseed"));
  }
});
