// The workbench's races, and that their results are never lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addressIs, LONG_RACE, onWorkbench, reload, runShown, settled, STRATEGIES, text, until, use } from "./serving.js";
import { attributes, newFolder, texts } from "./support.js";

/** @import { Page } from "puppeteer-core" */

/** @param {Page} page */
const cells = (page) => texts(page, "#results :is(th, td)");

onWorkbench("a stopped race keeps its results, and its command has just their sizes", { hash: `#${LONG_RACE}` }, async (page) => {
  await page.click("#run");
  await until(page, () => document.querySelectorAll("[scope=rowgroup]").length > 1);
  assert.match(await text(page, "#race code"), /compare 4-32 /);
  await page.click("#stop", { count: 2 });
  await settled(page);
  const last = 3 + (await texts(page, "[scope=rowgroup]")).length;
  assert(last > 4);
  assert.deepEqual(await texts(page, "#race .state, #stale"), ["Stopped.", `This race was cut short, and has results up to N = ${last}.`]);
  assert.match(await text(page, "#race code"), new RegExp(`compare 4-${last} `));
});

onWorkbench("results stay, with a mark, until a new race has some", { hash: "#view=race&s=scan&to=5" }, async (page) => {
  await use(page, "#run");
  const first = await cells(page);
  await use(page, STRATEGIES, "input[value=bitmask]");
  await addressIs(page, "#n=6&s=scan,bitmask&view=race&to=5");
  for (const then of [() => use(page, "[data-view=watch]", "[data-view=race]"), () => reload(page)]) {
    await then();
    assert.deepEqual(await cells(page), first);
    assert.match(await text(page, "#stale"), /^The settings have changed .* compare 4-5 -s scan --task/);
    assert.match(await text(page, "#race code"), / -s scan,bitmask /);
  }
  await page.evaluate(() => ["#run", "#stop"].forEach((selector) => document.querySelector(selector)?.dispatchEvent(new Event("click"))));
  assert.deepEqual(await cells(page), first);

  await use(page, STRATEGIES, "input[value=bitmask]");
  assert.equal(await text(page, "#stale"), "");
  await use(page, "input[value=bitmask]", "#run");
  assert.deepEqual(await texts(page, "#stale, [scope=row]"), ["", "scan", "bitmask", "scan", "bitmask"]);
});

onWorkbench("each plot can be picked without a new race, and its command draws it", { hash: "#view=race&s=scan,mrv&to=5" }, async (page) => {
  await use(page, "#run");
  assert.deepEqual(await attributes(page, "#plot input", "value"), ["time", "nodes", "checks", "depth", "all"]);
  // Unlike times, these plots come out the same in every race.
  for (const plot of ["nodes", "checks", "depth"]) {
    await use(page, `#plot [value=${plot}]`);
    await addressIs(page, `#n=6&s=scan,mrv&view=race&to=5&plot=${plot}`);
    const folder = newFolder();
    await runShown(page, "#race", "", folder);
    assert.deepEqual(await attributes(page, "img", "src"), [`data:image/svg+xml,${encodeURIComponent(readFileSync(join(folder, "race.svg"), "utf8"))}`]);
    assert.equal(await text(page, "#stale"), "");
  }
  await use(page, "#plot [value=all]");
  assert.equal((await texts(page, "table")).length, 2);
});

onWorkbench("a race says who is left out, and which task would suit all", { hash: "#view=race&s=scan,construct&to=4" }, async (page) => {
  await use(page, "#run");
  assert.equal(await text(page, "#race .warning"), "Left out: construct cannot count. All of them can do the task “find one”.");
  await use(page, "[data-view=race]", "[data-view=watch]", "[data-view=race]");
  assert.deepEqual([await attributes(page, "#task :checked", "value"), await text(page, "#stale")], [["count"], ""]);
  await use(page, "#task [value=find]");
  assert.equal(await text(page, "#race .warning"), "");
});

onWorkbench("another naming of squares is no other race", { hash: "#view=race&boards=own&given=b6&s=scan" }, async (page) => {
  await use(page, "#run");
  await page.select("#naming", "from-0");
  await settled(page);
  assert.equal(await text(page, "#stale"), "");
  assert.match(await runShown(page, "#race"), /^N = 6: 1 solution\n/);
});
