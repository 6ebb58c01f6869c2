// Opens pages of `nqueens trace` in the browser that BROWSER names. NQUEENS names the program.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browsers.js";

/** @import { KeyInput, Page } from "puppeteer-core" */
/** @import { Trace } from "../../crates/report/player/replay.js" */

export const { NQUEENS = "", BROWSER = "CHROMIUM" } = process.env;
assert(NQUEENS, "set NQUEENS, or run .ci/browser");
const folder = mkdtempSync(join(tmpdir(), "nqueens-page-"));
const browser = await launch(BROWSER);
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

// A new tab takes longer than most tests, so they share one.
const tab = await browser.newPage();
/** @type {string[]} A request must start with one of these. */
let allowed = [];
/** @type {string[]} Console messages, errors and other requests. */
export const noise = [];
tab.on("console", (message) => noise.push(message.text()));
tab.on("pageerror", (error) => noise.push(String(error)));
tab.on("request", (request) => allowed.some((start) => request.url().startsWith(start)) || noise.push(request.url()));

export const newFolder = () => mkdtempSync(join(folder, "test-"));

/**
 * Runs `body` on a page. Any console message fails it, and so does a request outside `url` and `others`.
 * @type {(url: string, others: string[], body: (page: Page) => Promise<void>) => Promise<void>}
 */
export async function visit(url, others, body) {
  // A data address is no request to anywhere. Firefox has one for the arrows of a number's field.
  allowed = [url.split("#")[0], "data:", ...others];
  noise.length = 0;
  await tab.setViewport({ width: 1440, height: 900 });
  await tab.goto(url);
  await body(tab);
  assert.deepEqual(noise, []);
}

/** Leaves the page, which then asks for nothing more. */
export const leavePage = () => tab.goto("about:blank");

export const CLASSICS = "8 --all -s scan,hash-set,bitmask";

/** @param {string} flags */
const pageOf = (flags) => traceOf(flags, "html");

/**
 * What `trace FLAGS` prints. A search that gives up has exit code 3, and a whole trace all the same.
 * @type {(flags: string, format: string) => string}
 */
export function traceOf(flags, format) {
  const { status, stdout, stderr } = spawnSync(NQUEENS, ["trace", ...flags.split(" "), "-f", format], { encoding: "utf8", maxBuffer: 2 ** 28 });
  assert(status === 0 || status === 3, stderr);
  return stdout;
}

/**
 * A test on the page of `trace FLAGS`, after an `edit` if there is one. Any console message or request fails it.
 * @param {string} name
 * @param {string | {flags: string, edit: (html: string) => string}} source
 * @param {(page: Page) => Promise<void>} body
 */
export const onPage = (name, source, body) =>
  test(name, async () => {
    const file = join(newFolder(), "trace.html");
    writeFileSync(file, typeof source === "string" ? pageOf(source) : source.edit(pageOf(source.flags)));
    await visit(pathToFileURL(file).href, [], body);
  });

/**
 * An edit of a page's data, to make it what a solver of one's own would give.
 * @type {(change: (trace: Trace) => void) => (html: string) => string}
 */
export const editTrace = (change) => (html) =>
  html.replace(/(?<=type="application\/json">).*?(?=<\/script>)/s, (json) => {
    const trace = JSON.parse(json);
    change(trace);
    return JSON.stringify(trace).replaceAll("<", "\\u003c");
  });

// These ask the browser once. Puppeteer's `$$eval` asks again for each element, which is slow.

/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const texts = (page, selector) =>
  page.evaluate((selector) => Array.from(document.querySelectorAll(selector), (element) => element.textContent), selector);

/** @type {(page: Page, selector: string, name: string) => Promise<(string | null)[]>} */
export const attributes = (page, selector, name) =>
  page.evaluate((selector, name) => Array.from(document.querySelectorAll(selector), (element) => element.getAttribute(name)), selector, name);

/** @type {(page: Page, selector: string) => Promise<DOMRect[]>} */
export const boxes = (page, selector) =>
  page.evaluate((selector) => Array.from(document.querySelectorAll(selector), (element) => element.getBoundingClientRect().toJSON()), selector);

/** @param {Page} page */
export const clock = async (page) => (await texts(page, ".clock"))[0];

/** @type {(page: Page, command: string) => Promise<void>} */
export const click = (page, command) => page.click(`[data-command="${command}"]`);

/** @type {(page: Page, ...keys: KeyInput[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * Follows a link such as "step=3".
 * @type {(page: Page, hash: string) => Promise<unknown>}
 */
export const go = (page, hash) =>
  page.evaluate((hash) => new Promise((resolve) => {
    if (location.hash === `#${hash}`) resolve(dispatchEvent(new HashChangeEvent("hashchange")));
    addEventListener("hashchange", () => resolve(true), { once: true });
    location.hash = hash;
  }), hash);

/**
 * Whether there are such elements, and each is wholly in the window, and not cut off by any box that scrolls.
 * @type {(page: Page, selector: string) => Promise<boolean>}
 */
export const isInSight = (page, selector) =>
  page.evaluate((selector) => {
    const elements = [...document.querySelectorAll(selector)];
    return elements.length > 0 && elements.every((element) => {
      const box = element.getBoundingClientRect();
      const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let parent = element.parentElement; parent; parent = parent.parentElement) {
        if (getComputedStyle(parent).overflowY !== "visible") frames.push(parent.getBoundingClientRect());
      }
      return box.height > 0 && frames.every(({ top, bottom, left, right }) => box.top >= top - 1 && box.bottom <= bottom + 1 && box.left >= left - 1 && box.right <= right + 1);
    });
  }, selector);

/**
 * Waits until the page has been laid out for its sizes. That takes three frames: to notice them, to arrange the panels,
 * and to measure the boards.
 * @param {Page} page
 */
export const laidOut = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** @type {(page: Page, width: number, height: number) => Promise<void>} */
export async function resize(page, width, height) {
  await page.setViewport({ width, height });
  await page.waitForFunction((width) => innerWidth === width, {}, width);
  await laidOut(page);
}
