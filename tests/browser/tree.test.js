// The search tree: zooming, panning and picking a node.

import assert from "node:assert/strict";
import { attributes, boxes, clock, go, isInSight, onPage, press, resize } from "./support.js";

/** @import { Page } from "puppeteer-core" */

/**
 * Where the root is, in 600ths of the picture's width.
 * @param {Page} page
 */
const root = async (page) => Number(/(-?\d+) -?\d+$/.exec((await attributes(page, ".branch", "d"))[0] ?? "")?.[1]);

/** @param {Page} page */
async function middleOfTree(page) {
  const [{ x, y, width, height }] = await boxes(page, ".tree svg");
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

onPage("at N = 30 the squares are legible, and the whole tree is in sight", "30 -s scan,bitmask --steps 9000", async (page) => {
  await resize(page, 1280, 800);
  await press(page, "End");
  assert((await boxes(page, "rect.squares"))[0].width / 30 > 11);
  assert(await isInSight(page, ".tree svg"));
});

onPage("a click on a node goes to its step", "4 --all -s scan", async (page) => {
  for (const [unit, expected] of [["step", /^step 32 /], ["queen", /^queen 8 /]]) {
    await go(page, `${unit}=999`);
    const [{ x, y, width, height }] = await boxes(page, ".tree svg");
    const [col, row] = ((await attributes(page, ".tree .solutions", "d"))[0] ?? "").slice(1).split(" ").map((word) => parseInt(word));
    await page.mouse.click(x + (col * width) / 600, y + (row * height) / 600);
    assert.match(await clock(page), /** @type {RegExp} */ (expected));
    assert.deepEqual(await attributes(page, ".board", "aria-label"), ["Queens on 0,1 1,3 2,0 3,2"]);
  }
});

onPage("the tree zooms and pans by keyboard", "8 --all -s scan", async (page) => {
  await press(page, "End");
  await page.focus("[data-command=theme]");
  await press(page, "Tab");
  await press(page, "+", "ArrowLeft");
  assert.equal(await root(page), 420);
  assert.equal(await clock(page), "step 18,512 of 18,512");
  await press(page, "0");
  assert.equal(await root(page), 300);
});

onPage("the tree zooms and pans by mouse", "8 --all -s scan", async (page) => {
  await press(page, "End");
  await page.click("[data-zoom='+']");
  const [x, y] = await middleOfTree(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y, { steps: 3 });
  await page.mouse.up();
  const dragged = await root(page);
  assert(dragged > 330);
  assert.equal(await clock(page), "step 18,512 of 18,512");
  await page.mouse.move(x - 60, y);
  await page.keyboard.down("Control");
  await page.mouse.wheel({ deltaY: -100 });
  await page.keyboard.up("Control");
  await page.waitForFunction((at) => !document.querySelector(".branch")?.getAttribute("d")?.includes(`M${at} `), {}, dragged);
  assert((await root(page)) > dragged);
});

onPage("the tree zooms and pans by touch", "8 --all -s scan", async (page) => {
  await press(page, "End");
  const [x, y] = await middleOfTree(page);
  const fingers = [await page.touchscreen.touchStart(x - 20, y), await page.touchscreen.touchStart(x + 20, y)];
  await fingers[1].move(x + 100, y);
  for (const finger of fingers) await finger.end();
  const pinched = await root(page);
  assert(pinched > 310);
  const finger = await page.touchscreen.touchStart(x, y);
  await finger.move(x - 80, y);
  await finger.end();
  assert((await root(page)) < pinched - 50);
});
