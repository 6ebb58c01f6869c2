// The workbench of `nqueens serve`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { addressIs, onWorkbench, runShown, save, settled, text, until, use } from "./serving.js";
import { attributes, boxes, click, clock, go, newFolder, noise, NQUEENS, press, texts, visit } from "./support.js";

/** @import { Page } from "puppeteer-core" */

const CLASSICS = ["scan", "hash-set", "bitmask"];

/** @type {(page: Page, selector: string) => Promise<void>} */
async function tabTo(page, selector) {
  for (let presses = 0; !(await page.evaluate((selector) => document.activeElement?.matches(selector), selector)); presses++) {
    assert(presses < 80, `Tab does not reach ${selector}`);
    await press(page, "Tab");
  }
}

onWorkbench("a lecture by clicking alone", { chromiumOnly: true }, async (page, server) => {
  assert.deepEqual(await texts(page, ".panel h2"), CLASSICS);
  assert.equal(await text(page, ".total"), "4 solutions");

  await use(page, "#larger", "#larger", "[value=b4]", "[value=d5]");
  assert.equal(await text(page, ".total"), "2 solutions");
  for (let clicks = 0; clicks < 6; clicks++) await click(page, "faster");
  await click(page, "play");
  await until(page, () => document.querySelectorAll("[data-outcome=solved]").length === 3);
  const [solution] = execFileSync(NQUEENS, "solve 8 --queen b4,d5 -f columns".split(" "), { encoding: "utf8" }).split("\n");
  assert.deepEqual(await texts(page, ".event"), CLASSICS.map(() => `Solution 1: ${solution}.`));

  const last = Number(/\d+/.exec(await clock(page)));
  await click(page, "back");
  const boards = await attributes(page, ".board", "aria-label");
  await addressIs(page, `#n=8&given=b4,d5&s=scan,hash-set,bitmask&step=${last - 1}`);
  await page.reload();
  await settled(page);
  assert.equal(await clock(page), `step ${last - 1} of ${last}`);
  assert.deepEqual(await attributes(page, ".board", "aria-label"), boards);

  await use(page, "[data-view=race]", "#run");
  assert.deepEqual(await texts(page, "[scope=rowgroup]"), [2, 10, 4, 40, 92, 352, 724].map((count, index) => `N = ${index + 4}: ${count} solutions`));
  await until(page, () => document.querySelector("img")?.naturalWidth);
  assert.match(readFileSync(await save(page, "svg", "race.svg"), "utf8"), /^<svg.*Counting the solutions for each N/s);
  assert.match(readFileSync(await save(page, "csv", "race.csv"), "utf8"), /^10,bitmask,ok,724,/m);

  // A race that cannot end before the click, however slow that is.
  await page.select("#to", "32");
  await settled(page);
  await page.click("#run");
  await until(page, () => document.querySelector("[scope=rowgroup]"));
  await use(page, "#run");
  assert.equal(await text(page, "#race .state"), "Stopped.");

  await use(page, "[data-view=watch]");
  const [saved, tree, folder] = [await save(page, "page", "search.html"), await save(page, "tree", "tree.svg"), newFolder()];
  await runShown(page, "#watch", "", folder);
  assert(readFileSync(saved).equals(readFileSync(join(folder, "search.html"))));
  assert.match(readFileSync(tree, "utf8"), /^<svg.*hash-set/s);
  assert.deepEqual(noise, []);

  await page.goto("about:blank");
  await server.stop();
  await visit(pathToFileURL(saved).href, [], async () => {
    await click(page, "end");
    assert.deepEqual(await attributes(page, ".panel", "data-outcome"), CLASSICS.map(() => "solved"));
  });
});

onWorkbench("each view shows what its command line prints", { hash: "#n=8&blocked=a1,c3&s=scan,mrv&all=1&step=99999&boards=own" }, async (page) => {
  assert.equal(await text(page, ".total"), `${(await runShown(page, "#editor")).trim()} solutions`);

  const folder = newFolder();
  await runShown(page, "#watch", "-f jsonl", folder);
  const ends = readFileSync(join(folder, "search.html"), "utf8").trim().split("\n").map((line) => JSON.parse(line)).filter(({ event }) => event === "end");
  const effort = ends.flatMap((end) => [end.nodes, end.squares_tried, end.dead_ends, end.checks]);
  assert.deepEqual((await texts(page, "[data-counter]")).map((number) => Number(number.replaceAll(",", ""))), effort);

  await use(page, "[data-view=solutions]");
  for (const [turn, position] of [["next", /^No. 13 to 24 of /], ["last", / to (\d+) of \1$/], ["first", /^No. 1 to 12 /]]) {
    await use(page, `[data-turn=${turn}]`);
    assert.match(await text(page, "#solutions .state"), /** @type {RegExp} */ (position));
    assert.deepEqual(await texts(page, "#solutions li code"), (await runShown(page, "#solutions")).trim().split("\n"));
  }

  await use(page, "[data-view=race]", "#run");
  const printed = (await runShown(page, "#race")).split("\n");
  assert.equal(await text(page, "[scope=rowgroup]"), printed[0]);
  const heading = printed.findIndex((line) => line.includes("dead ends"));
  const counts = printed.slice(heading + 1, heading + 3).flatMap((line) => line.split(/ +/).filter((cell, column) => column !== 2 && /^\d+$/.test(cell)));
  assert.deepEqual(await texts(page, "td:nth-last-child(-n + 4)"), counts);
  assert((await boxes(page, ".chart img"))[0].width > 900, "the wide chart of one size is legible");
});

onWorkbench("it works by keyboard alone", { hash: "#n=4&s=scan&to=4" }, async (page) => {
  await tabTo(page, "#cells button");
  await press(page, "ArrowRight", "q", "ArrowDown", "ArrowUp", "ArrowLeft", "b");
  await settled(page);
  assert.equal(await text(page, "#editor code"), "nqueens count 4 --queen b4 --block a4");
  assert.equal(await text(page, ".total"), "1 solution");
  await tabTo(page, "[value=bitmask]");
  await press(page, " ");
  await settled(page);
  await press(page, "Escape", "End");
  assert.deepEqual(await texts(page, ".event"), ["Solution 1: 1 3 0 2.", "Solution 1: 1 3 0 2."]);

  await page.focus("[data-view=watch]");
  await press(page, "Tab", "Enter");
  await settled(page);
  await tabTo(page, "#skip");
  await press(page, "Enter", "Enter");
  await settled(page);
  assert.deepEqual(await texts(page, "[scope=rowgroup]"), ["N = 4: 2 solutions"]);
});

onWorkbench("Back undoes an edit, and a strategy that cannot take the board says why", { hash: "#n=5&s=scan,mirror&step=3" }, async (page) => {
  await use(page, "[value=a1]");
  await addressIs(page, "#n=5&given=a1&s=scan,mirror");
  assert.deepEqual(await texts(page, ".panel h2"), ["scan"]);
  assert.match(await text(page, "#watch .warning"), /^Left out: mirror needs an open board/);
  assert.match(await text(page, "[value=mirror] ~ .refusal"), /needs an open board/);
  await use(page, "[value=e5]");
  assert.match(await text(page, "#count"), /^No solutionHere .*a1 \(4,0\)/);
  await addressIs(page, "#n=5&given=a1,e5&s=scan,mirror");

  await page.evaluate(() => history.go(-2));
  await until(page, () => document.querySelectorAll(".panel").length === 2);
  await settled(page);
  assert.equal(await text(page, ".total"), "10 solutions");
  assert.match(await clock(page), /^step 3 /);

  await page.click("[value=c3]", { button: "right" });
  await use(page, "[value=blocked]", "[value=a5]", "[value=e1]", "[value=e1]", "#smaller");
  assert.equal(await text(page, "#editor code"), "nqueens count 4 --block c3");
});

onWorkbench("the address has each of some quick changes at once, and plays within the browsers' limit", { hash: "#n=8&s=scan" }, async (page) => {
  const hashes = await page.evaluate(async () => {
    const hashes = [];
    for (const selector of ["[data-command=forward]", "[data-command=forward]", "[data-command=back]", "[value=a1]", "[value=b3]"]) {
      document.querySelector(selector)?.dispatchEvent(new Event("click"));
      await new Promise((resolve) => setTimeout(resolve));
      hashes.push(location.hash);
    }
    history.back();
    return hashes;
  });
  assert.deepEqual(hashes, ["s=scan&step=1", "s=scan&step=2", "s=scan&step=1", "given=a1&s=scan", "given=a1,b3&s=scan"].map((fields) => `#n=8&${fields}`));
  await addressIs(page, "#n=8&given=a1&s=scan");
  await until(page, () => document.querySelector("#editor code")?.textContent.endsWith("a1"));
  await settled(page);

  const [writes, seconds] = await page.evaluate(async () => {
    const [seen, started] = [new Set(), performance.now()];
    for (let step = 0; step < 100; step++) {
      document.querySelector("[data-command=forward]")?.dispatchEvent(new Event("click"));
      await new Promise((resolve) => setTimeout(resolve));
      seen.add(location.hash);
    }
    return [seen.size, (performance.now() - started) / 1000];
  });
  assert(writes <= 22 + 2.5 * seconds, `${writes} writes in ${seconds} s`);
  await addressIs(page, "#n=8&given=a1&s=scan&step=100");
});

onWorkbench("after the mouse, the keys go to the player", { hash: "#n=5&s=scan" }, async (page) => {
  const choose = async () => {
    // A menu's list is no part of the page, so the mouse cannot be sent there.
    await page.focus("#size");
    await page.select("#size", "6");
  };
  for (const edit of [() => page.click("[value=c3]", { button: "right" }), () => page.click("[value=a1]"), choose]) {
    await page.click(".total");
    await edit();
    await settled(page);
    await press(page, "ArrowRight");
    assert.match(await clock(page), /^step 1 /);
  }
});

onWorkbench("a race keeps saying who is left out, and which size the top rows have", { hash: "#view=race&s=scan,mrv,bitmask,construct&to=7" }, async (page) => {
  await page.setViewport({ width: 1280, height: 560 });
  await use(page, "#run");
  assert.equal(await text(page, "#race .warning"), "Left out: construct cannot count.");
  const [[head], [first]] = [await boxes(page, "thead th"), await boxes(page, "[scope=rowgroup]")];
  assert(await page.evaluate(() => document.querySelector(".table")?.scrollTop));
  assert(Math.abs(first.top - head.bottom) < 3);
});

onWorkbench("verdicts stand level, however long the summaries under them", {}, async (page) => {
  await page.setViewport({ width: 1280, height: 720 });
  assert.equal(new Set((await boxes(page, ".verdict")).map(({ top }) => top)).size, 1);
});

onWorkbench("an answer for an old board never replaces a newer one", { hash: "#n=6&s=bitmask" }, async (page) => {
  // The answers for N = 7 come last, and in spite of their abort.
  const release = await page.evaluateHandle(() => {
    const { fetch } = window;
    /** @type {(() => Promise<void>)[]} */
    const held = [];
    window.fetch = (url, options) => {
      if (!String(url).includes("n=7")) return fetch(url, options);
      const answer = fetch(url, { method: "POST" }).then((response) => response.json());
      return new Promise((resolve) => held.push(async () => {
        const json = await answer;
        resolve(Object.assign(new Response(), { json: async () => json }));
      }));
    };
    return () => Promise.all(held.map((deliver) => deliver())).then((all) => new Promise((resolve) => setTimeout(resolve, 0, all.length)));
  });
  await page.click("#larger");
  await use(page, "#larger");
  assert.equal(await release.evaluate((release) => release()), 2);
  assert.equal(await text(page, ".total"), "92 solutions");
  assert.match(await text(page, "#watch code"), /trace 8 /);
  assert.deepEqual(await attributes(page, ".board .squares", "width"), ["8"]);
});

onWorkbench("a wrong address is named, and the rest of it holds", { hash: "#n=4" }, async (page) => {
  await go(page, "n=5&given=a1,z9&s=scan,%3Cb%3Ex&view=nowhere&seed=-1&step=x");
  await settled(page);
  assert.match(await text(page, "#ignored"), /no square z9.*no strategy <b>x.*view must be.*seed must be.*step must be/);
  assert.equal(await text(page, ".total"), "2 solutions");
  await go(page, "s=");
  await settled(page);
  assert.equal(await text(page, "#watch .warning"), "Choose a strategy in the set-up.");
});

onWorkbench("a strategy's name stays text, in the page and in a shell", { hash: "#n=4&view=race", chromiumOnly: true }, async (page) => {
  const name = "-<i>it's $(x)</i>";
  // The catalogue as a program with such a strategy would give it.
  const { identifier } = await page.evaluateOnNewDocument((name) => {
    const { fetch } = window;
    window.fetch = async (url, options) => {
      const response = await fetch(url, options);
      if (url !== "/about") return response;
      const about = await response.json();
      return Response.json({ ...about, strategies: [...about.strategies, { name, summary: name, family: name, backtracks: true }] });
    };
  }, name);
  await go(page, `view=race&s=${encodeURIComponent(name)}`);
  await page.reload();
  await page.removeScriptToEvaluateOnNewDocument(identifier);
  await settled(page);
  assert.deepEqual(await texts(page, "fieldset:last-child :is(legend, b, .idea), .chosen, i"), [name, name, name, name]);
  await assert.rejects(runShown(page, "#race"), (error) => String(error).includes(`there is no strategy called "${name}"`));
});

onWorkbench("it says when the server has gone, and goes on when it is back", { chromiumOnly: true }, async (page, server) => {
  await use(page, "[data-view=race]");
  await page.select("#to", "32");
  await settled(page);
  await page.click("#run");
  await until(page, () => document.querySelector("[scope=rowgroup]"));
  await server.stop();
  await until(page, () => document.querySelector("#gone:not([hidden])"));
  await settled(page);
  assert.deepEqual(await texts(page, "#run, #race .state"), ["Start", "The server did not answer."]);
  await use(page, "[data-view=watch]");
  await use(page, "#larger");
  assert.equal(await text(page, ".total"), "Not counted");
  await server.start();
  await until(page, () => document.querySelector("#gone[hidden]"));
  await settled(page);
  assert.equal(await text(page, ".total"), "40 solutions");
  assert.deepEqual(await texts(page, ".panel h2"), CLASSICS);
  // Chromium logs each request that fails.
  assert.deepEqual(noise.splice(0).filter((message) => !message.includes("net::ERR_")), []);
});

onWorkbench("settings in the address reach the panels and the command line", {}, async (page) => {
  await go(page, "n=8&s=backtrack:variable=mrv,backtrack,annealing:cooling=2&step=3");
  await settled(page);
  assert.deepEqual(await texts(page, ".panel h2"), ["backtrack:variable=mrv", "backtrack"]);
  assert.match(await text(page, "#watch .warning"), /cooling is a number from 0 to 1/);
  assert.match(await runShown(page, "#watch", "&& cat search.html"), /backtrack:variable=mrv/);
  await use(page, "[value=annealing]");
  await addressIs(page, "#n=8&s=backtrack:variable=mrv,backtrack&step=3");
});
