// Plays the page of `nqueens trace` in Chromium. NQUEENS and CHROMIUM name the two programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { Page } from "playwright-core" */

const { NQUEENS, CHROMIUM } = process.env;
assert(NQUEENS && CHROMIUM, "set NQUEENS and CHROMIUM, or run .ci/browser");
const folder = mkdtempSync(join(tmpdir(), "nqueens-page-"));
const browser = await chromium.launch({ executablePath: CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * A test on the page of `trace FLAGS`. Any console message or request fails it.
 * @param {string} name
 * @param {string} flags
 * @param {(page: Page) => Promise<void>} body
 */
const onPage = (name, flags, body) =>
  test(name, async () => {
    const file = join(folder, "trace.html");
    execFileSync(NQUEENS, ["trace", ...flags.split(" "), "-o", file]);
    const url = pathToFileURL(file).href;
    const page = await browser.newPage();
    /** @type {string[]} */
    const noise = [];
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    page.on("request", (request) => noise.push(request.url()));
    await page.goto(url);
    await body(page);
    await page.close();
    assert.deepEqual(noise, [url]);
  });

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = (page, selector) => page.locator(selector).allTextContents();
/** @param {Page} page */
const step = async (page) => Number(await page.inputValue("#seek"));

onPage("it plays, pauses and changes speed", "8 --all -s scan,bitmask,most-constrained", async (page) => {
  await page.click("#faster");
  assert.deepEqual(await texts(page, "#speed"), ["8/s"]);
  await page.click("#play");
  await page.locator("#position", { hasText: /step ([3-9]|\d\d+) / }).waitFor();
  await page.keyboard.press("Space");
  const paused = await step(page);
  await page.waitForTimeout(400);
  assert.equal(await step(page), paused);
});

onPage("a rejected square shows why, and stepping back undoes it", "8 -s scan", async (page) => {
  await page.click("#forward");
  const before = await page.innerHTML("main");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await texts(page, ".sentence"), ["Reject 1,0: the queen on 0,0 attacks it along column 0."]);
  assert.equal(await page.getAttribute(".board .ray", "d"), "M0.5 0.5L0.5 1.5");
  assert.match(await page.innerText("[aria-current]"), /attacks it: skip/);
  await page.click("#back");
  assert.equal(await page.innerHTML("main"), before);
});

onPage("it seeks to the published effort and back", "8 --all -s scan,bitmask", async (page) => {
  await page.fill("#seek", "3000");
  const before = await page.innerHTML("main");
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "[data-counter='1']"), ["15,720", "2,056"]);
  assert.deepEqual(await texts(page, "dd.solutions"), ["92", "92"]);
  assert.equal((await texts(page, ".panel:first-of-type .depths li")).join(" "), "1 8 42 140 344 568 550 312 92");
  await page.fill("#seek", "3000");
  assert.equal(await page.innerHTML("main"), before);
  await page.keyboard.press("Home");
  assert.equal(await step(page), 0);
});

onPage("it jumps between solutions, mirror images included", "4 --all -s mirror", async (page) => {
  await page.click("#next-solution");
  await page.keyboard.press("n");
  assert.equal(await page.getAttribute(".board", "aria-label"), "Queens on 0,2 1,0 2,3 3,1");
  await page.keyboard.press("p");
  assert.deepEqual(await texts(page, ".sentence"), ["Solution 1: 1 3 0 2."]);
});

onPage("it shows a constrained board on a phone", "8 --queen 4,1 --block 0,0 -s scan,min-conflicts", async (page) => {
  await page.setViewportSize({ width: 360, height: 740 });
  assert.equal(await page.locator(".board .given, .board .blocked").count(), 4);
  await page.keyboard.press("End");
  assert.equal(await page.locator(".tree").count(), 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

onPage("the empty board is a solution", "0 -s scan,bitmask,most-constrained", async (page) => {
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "dd.solutions"), ["1", "1", "1"]);
});

// Three queens always clash, whatever the seed.
onPage("queens that attack each other are joined", "3 -s min-conflicts --steps 9", async (page) => {
  assert.equal(await page.locator(".board .ray").count(), 0);
  assert.equal(await page.innerText(".now"), "now: 0");
  await page.fill("#seek", "3");
  assert.equal(await page.locator(".board .ray").count(), 1);
  assert.match(await page.innerText(".now"), /^now: [1-9]/);
});
