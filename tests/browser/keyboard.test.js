// The workbench from the keyboard.

import assert from "node:assert/strict";
import { BOARD, onWorkbench, settled, STRATEGIES, text, until, use } from "./serving.js";
import { clock, isInSight, press, resize, texts } from "./support.js";

/** @import { Page } from "puppeteer-core" */

/** @type {(page: Page, selector: string) => Promise<boolean | undefined>} */
const hasFocus = (page, selector) => page.evaluate((selector) => document.activeElement?.matches(selector), selector);

/**
 * Presses Tab until the focus is on `selector`, and returns how often. The focus must stay in sight all the way.
 * @type {(page: Page, selector: string) => Promise<number>}
 */
async function tabTo(page, selector) {
  let presses = 0;
  for (; !(await hasFocus(page, selector)); presses++) {
    assert(presses < 80, `Tab does not reach ${selector}`);
    await press(page, "Tab");
    const hidden = await page.evaluate(() => {
      const focused = document.activeElement ?? document.body;
      const { x, y, width, height } = focused.getBoundingClientRect();
      return focused.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? "" : focused.outerHTML.slice(0, 100);
    });
    assert.equal(hidden, "");
  }
  return presses;
}

onWorkbench("it works by keyboard alone", { hash: "#n=4&s=scan&to=4" }, async (page) => {
  await tabTo(page, BOARD);
  await press(page, "Enter");
  await tabTo(page, "#cells button");
  await press(page, "ArrowRight", "q", "ArrowDown", "ArrowUp", "ArrowLeft", "b");
  await settled(page);
  assert.equal(await text(page, "#editor code"), "nqueens count 4 --queen b4 --block a4");
  assert.equal(await text(page, ".total"), "1 solution");
  await press(page, "Escape", "Escape");
  await tabTo(page, STRATEGIES);
  await press(page, "Enter");
  await tabTo(page, "input[value=bitmask]");
  await press(page, " ");
  await settled(page);
  await press(page, "Escape", "End");
  assert.deepEqual(await texts(page, ".event"), Array(2).fill("Solution 1: b4 d3 a2 c1."));

  await page.focus("[data-view=watch]");
  await press(page, "Tab", "Enter");
  await settled(page);
  await press(page, "Escape", "Enter");
  await settled(page);
  assert.deepEqual(await texts(page, "[scope=rowgroup]"), ["N = 4: 2 solutions"]);
});

onWorkbench("the focus stays in sight, and N is close to Play", { hash: "#n=8&step=50&show=counts,memory,code,tree" }, async (page) => {
  await resize(page, 1280, 720);
  await use(page, STRATEGIES);
  assert(!(await isInSight(page, ".tree svg")), "Tab must have to scroll");
  await page.focus("#size");
  const presses = await tabTo(page, "[data-command=play]");
  // That is with every detail on. Firefox also stops at each of the four boxes that can scroll.
  assert(presses <= 17, `${presses} presses`);
  await press(page, "Escape");
  assert(await hasFocus(page, "#size"));
  await press(page, "Escape");
  assert(await hasFocus(page, "[data-command=play]"));
  await tabTo(page, "input[value=genetic]");
});

onWorkbench("after a click on the board, the keys that its hint names go to the board", { hash: "#n=5&s=scan" }, async (page) => {
  await use(page, BOARD, "[value=a1]");
  await press(page, "ArrowRight", "ArrowUp", "ArrowUp", "q", "ArrowRight", "b");
  await settled(page);
  assert.equal(await text(page, "#editor code"), "nqueens count 5 --queen a1,b3 --block c3");
  assert.match(await clock(page), /^step 0 /);
  // Space comes before the new search has arrived.
  await page.evaluate(() => ["b", " "].forEach((key) => document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }))));
  await settled(page);
  await until(page, () => /^step [1-9]/.test(document.querySelector(".clock")?.textContent ?? ""));
  await page.focus("#cells [value=a1]");
  await press(page, " ");
  assert.equal(await text(page, "#editor code"), "nqueens count 5 --queen a1,b3");
});

onWorkbench("after the mouse on any other control, the keys go to the player", { hash: "#n=5&s=scan" }, async (page) => {
  const choose = async () => {
    // A menu's list is no part of the page, so the mouse cannot be sent there.
    await page.click("#rule");
    await page.focus("#size");
    await page.select("#size", "8");
  };
  for (const edit of [() => page.click("#larger"), choose, () => use(page, "#smaller", STRATEGIES, "input[value=mrv]")]) {
    await edit();
    await settled(page);
    await press(page, "ArrowRight");
    assert.match(await clock(page), /^step 1 /);
  }
});
