// Opens the page of `nqueens serve`, and reads what it shows.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { BROWSER, go, laidOut, leavePage, newFolder, NQUEENS, texts, visit } from "./support.js";

/** @import { Page } from "puppeteer-core" */

/** Milliseconds to wait for anything, on a machine that may be very busy. */
const PATIENCE = 120_000;

export class Server {
  address = "";
  stop = async () => {};

  /** Starts on a free port, and later on the same one again. */
  async start() {
    const child = spawn(NQUEENS, ["serve", "--port", this.address ? new URL(this.address).port : "0"], { stdio: ["ignore", "pipe", "ignore"] });
    const ended = once(child, "exit");
    this.stop = async () => {
      child.kill();
      await ended;
    };
    [this.address] = await once(createInterface(child.stdout), "line", { signal: AbortSignal.timeout(PATIENCE) });
  }
}

/**
 * A test on the workbench at `hash`, with a server of its own.
 * @param {string} name
 * @param {{hash?: string, chromiumOnly?: boolean}} options
 * @param {(page: Page, server: Server) => Promise<void>} body
 */
export const onWorkbench = (name, { hash = "", chromiumOnly = false }, body) =>
  test(name, { skip: chromiumOnly && BROWSER !== "CHROMIUM" }, async () => {
    const server = new Server();
    try {
      await server.start();
      await visit(server.address + hash, [`blob:${server.address}`], async (page) => {
        await settled(page);
        await body(page, server);
        // The tests share a tab, and a later server may get the same port.
        await page.evaluate(() => location.protocol === "http:" && sessionStorage.clear());
      });
    } finally {
      await leavePage();
      await server.stop();
    }
  });

/**
 * Waits until `condition` holds in the page.
 * @type {(page: Page, condition: (...words: string[]) => unknown, ...words: string[]) => Promise<unknown>}
 */
export const until = (page, condition, ...words) => page.waitForFunction(condition, { polling: 50, timeout: PATIENCE }, ...words);

/**
 * Waits until every answer has come.
 * @param {Page} page
 */
export const settled = (page) => until(page, () => document.querySelector("[aria-busy]") && !document.querySelector("[aria-busy=true]"));

/**
 * Follows a link, and waits until its page stands.
 * @type {(page: Page, hash: string) => Promise<void>}
 */
export async function open(page, hash) {
  await go(page, hash);
  await settled(page);
  await laidOut(page);
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** A race that takes over a minute, since each strategy runs into the timeout. So it is still on when a test stops it. */
export const LONG_RACE = "view=race&to=32&s=scan,hash-set,bitmask,arrays,mrv,backjump,mirror,simd,forward-check,dancing-links";

export const BOARD = "[data-pane=editor]";
export const STRATEGIES = "[data-pane=picker]";

/** @type {(page: Page, hash: string) => Promise<unknown>} */
export const addressIs = (page, hash) => until(page, (hash) => location.hash === hash, hash);

/** @type {(page: Page, selector: string) => Promise<string>} */
export const text = async (page, selector) => (await texts(page, selector))[0];

/**
 * Clicks each element, and waits for the answers.
 * @type {(page: Page, ...selectors: string[]) => Promise<void>}
 */
export async function use(page, ...selectors) {
  for (const selector of selectors) {
    // A heading that sticks may cover what is at the edge of a box.
    await page.evaluate((selector) => document.querySelector(selector)?.scrollIntoView({ block: "center" }), selector);
    await page.click(selector);
    await settled(page);
  }
}

/**
 * Runs the command line that `section` shows, in a shell, with `more` after it.
 * @type {(page: Page, section: string, more?: string, folder?: string) => Promise<string>}
 */
export async function runShown(page, section, more = "", folder = newFolder()) {
  const script = `nqueens() { "$NQUEENS" "$@"; }; ${await text(page, `${section} .command code`)} ${more}`;
  return execFileSync("sh", ["-c", script], { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/**
 * Clicks a button that saves the file `name`, and returns its path. Only Chromium can be told where to save.
 * @type {(page: Page, what: string, name: string) => Promise<string>}
 */
export async function save(page, what, name) {
  const folder = newFolder();
  const session = await page.browser().target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder, eventsEnabled: true });
  let isComplete = false;
  session.on("Browser.downloadProgress", ({ state }) => (isComplete ||= state === "completed"));
  await use(page, `[data-save=${what}]`);
  for (let waited = 0; !(isComplete && existsSync(join(folder, name))); waited += 50) {
    assert(waited < PATIENCE, `${name} was not saved`);
    await setTimeout(50);
  }
  await session.detach();
  return join(folder, name);
}
