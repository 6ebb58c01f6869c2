// The workbench of `nqueens serve` as a whole: its views, its address and its server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { addressIs, BOARD, LONG_RACE, onWorkbench, open, reload, runShown, save, settled, STRATEGIES, text, until, use } from "./serving.js";
import { attributes, boxes, click, clock, go, newFolder, noise, NQUEENS, resize, texts, visit } from "./support.js";

const CLASSICS = ["scan", "hash-set", "bitmask"];

onWorkbench("a lecture by clicking alone", { chromiumOnly: true }, async (page, server) => {
  assert.deepEqual(await texts(page, ".panel h2"), CLASSICS);
  await use(page, BOARD);
  assert.equal(await text(page, ".total"), "4 solutions");

  await use(page, "#larger", "#larger", "[value=b4]", "[value=d5]");
  assert.equal(await text(page, ".total"), "2 solutions");
  for (let clicks = 0; clicks < 6; clicks++) await click(page, "faster");
  await click(page, "play");
  await until(page, () => document.querySelectorAll("[data-outcome=solved]").length === 3);
  const [solution] = execFileSync(NQUEENS, "solve 8 --queen b4,d5 -f algebraic".split(" "), { encoding: "utf8" }).split("\n");
  assert.deepEqual(await texts(page, ".event"), CLASSICS.map(() => `Solution 1: ${solution}.`));

  const last = Number(/\d+/.exec(await clock(page)));
  await click(page, "back");
  const boards = await attributes(page, ".board", "aria-label");
  await addressIs(page, `#n=8&given=b4,d5&s=scan,hash-set,bitmask&step=${last - 1}`);
  await reload(page);
  assert.equal(await clock(page), `step ${last - 1} of ${last}`);
  assert.deepEqual(await attributes(page, ".board", "aria-label"), boards);

  await use(page, "[data-view=race]", "#run");
  assert.deepEqual(await texts(page, "[scope=rowgroup]"), [2, 10, 4, 40, 92, 352, 724].map((count, index) => `N = ${index + 4}: ${count} solutions`));
  await until(page, () => document.querySelector("img")?.naturalWidth);
  assert.match(readFileSync(await save(page, "svg", "race.svg"), "utf8"), /^<svg.*Counting the solutions for each N/s);
  assert.match(readFileSync(await save(page, "csv", "race.csv"), "utf8"), /^10,bitmask,ok,724,/m);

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
  await use(page, BOARD);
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
  await use(page, "#plot [value=nodes]");
  const heading = printed.findIndex((line) => line.includes("dead ends"));
  const counts = printed.slice(heading + 1, heading + 3).flatMap((line) => line.split(/ +/).filter((cell, column) => column !== 2 && /^\d+$/.test(cell)));
  assert.deepEqual(await texts(page, "td:not([data-heading='per node'])"), counts);
});

onWorkbench("Back undoes an edit, and a strategy that cannot take the board says why", { hash: "#n=5&s=scan,mirror&step=3" }, async (page) => {
  await use(page, BOARD, "[value=a1]");
  await addressIs(page, "#n=5&given=a1&s=scan,mirror");
  assert.deepEqual(await texts(page, ".panel h2"), ["scan"]);
  assert.match(await text(page, "#watch .warning"), /^Left out: mirror needs an open board/);
  assert.match(await text(page, "input[value=mirror] ~ .ability"), /needs an open board/);
  await use(page, "[value=e5]");
  assert.match(await text(page, "#count"), /^No solutionHere .* a1 /);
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
  await use(page, BOARD);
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

onWorkbench("verdicts stand level, however long the summaries under them", { hash: "#step=999" }, async (page) => {
  await resize(page, 900, 720);
  assert.equal(new Set((await boxes(page, ".verdict")).map(({ top }) => top)).size, 1);
});

onWorkbench("an answer for an old board never replaces a newer one", { hash: "#n=6&s=bitmask" }, async (page) => {
  await use(page, BOARD);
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
  await use(page, BOARD);
  await open(page, "n=5&given=A1,z99&s=scan,%3Cb%3Ex&view=nowhere&seed=-1&step=x&blokced=c3&n=7&follow=mrv&show=trees&task=count&trials=5");
  const ignored = await text(page, "#ignored");
  const faults = ["no square z99", "no strategy <b>x", "view must be", "seed must be", "step must be", "no field blokced", "n stands more than once", "follow must be", "but not trees", "trials go only"];
  assert.deepEqual(faults.filter((fault) => !ignored.includes(fault)), []);
  assert.equal(await text(page, ".total"), "2 solutions");
  await open(page, "s=");
  assert.deepEqual(await texts(page, "#ignored, .screen .warning"), ["", "Press Strategies, and choose one."]);
});

onWorkbench("a strategy's name stays text, in the page and in a shell", { hash: "#n=4&view=race", chromiumOnly: true }, async (page) => {
  const name = "-<i>it's $(x)</i>";
  // The catalogue as a program with such a strategy would give it.
  const { identifier } = await page.evaluateOnNewDocument((name) => {
    const { fetch } = window;
    window.fetch = async (url, options) => {
      const response = await fetch(url, options);
      if (String(url).startsWith("/abilities")) return Response.json([[name, { label: name, runs: name }]]);
      if (url !== "/about") return response;
      const about = await response.json();
      return Response.json({ ...about, strategies: [...about.strategies, { name, summary: name, family: name, backtracks: true, settings: [] }] });
    };
  }, name);
  await go(page, `view=race&s=${encodeURIComponent(name)}`);
  await page.reload();
  await page.removeScriptToEvaluateOnNewDocument(identifier);
  await settled(page);
  await use(page, STRATEGIES);
  assert.deepEqual(await texts(page, ".family:last-child :is(legend, b, .idea), i"), [name, name, name]);
  await assert.rejects(runShown(page, "#race"), (error) => String(error).includes(`there is no strategy called "${name}"`));
});

onWorkbench("it says when the server has gone, and goes on when it is back", { chromiumOnly: true }, async (page, server) => {
  await open(page, LONG_RACE);
  await page.click("#run");
  await until(page, () => document.querySelector("[scope=rowgroup]"));
  await server.stop();
  await until(page, () => document.querySelector("#gone:not([hidden])"));
  await settled(page);
  assert.equal(await text(page, "#race .state"), "The server did not answer.");
  const restart = async () => {
    await server.start();
    await until(page, () => document.querySelector("#gone[hidden]"));
    await settled(page);
    assert.doesNotMatch(await text(page, "#workbench"), /did not answer|Not saved|Not counted/);
  };
  await restart();
  assert.match(await text(page, "#stale"), /cut short/);

  await open(page, "n=6");
  await server.stop();
  await use(page, "[data-save=page]");
  await until(page, () => document.querySelector("#not-saved")?.textContent === "Not saved. The server did not answer.");
  await restart();

  await server.stop();
  await use(page, BOARD, "#larger");
  assert.equal(await text(page, ".total"), "Not counted");
  await restart();
  assert.equal(await text(page, ".total"), "40 solutions");
  assert.deepEqual(await texts(page, ".panel h2"), CLASSICS);
  // Chromium logs each request that fails.
  assert.deepEqual(noise.splice(0).filter((message) => !message.includes("net::ERR_")), []);
});

onWorkbench("a queen that falls off a smaller board is missed aloud, and comes back", { hash: "#n=8&given=b4,h1&blocked=c7&s=scan" }, async (page) => {
  await use(page, "#smaller");
  assert.equal(await text(page, "#off-board"), "1 queen of yours (h1) is off this board, and left out. It is back at N = 8.");
  await use(page, "#smaller");
  await addressIs(page, "#n=6&given=b4,h1&blocked=c7&s=scan");
  await reload(page);
  assert.match(await text(page, "#off-board"), /^1 queen and 1 block of yours \(h1, c7\) are off .* N = 8/);
  assert.match(await text(page, "#watch code"), /trace 6 --queen b4 -s/);
  await use(page, "#larger", "#larger");
  assert.equal(await text(page, "#off-board"), "");
  assert.match(await text(page, "#watch code"), /trace 8 --queen b4,h1 --block c7 /);
});

onWorkbench("a count stops when nobody can see it any more", { hash: "#n=5&s=scan" }, async (page) => {
  const counts = await page.evaluateHandle(() => {
    const { fetch } = window;
    /** @type {(AbortSignal | null | undefined)[]} */
    const signals = [];
    window.fetch = (url, options) => {
      if (String(url).startsWith("/count")) signals.push(options?.signal);
      return fetch(url, options);
    };
    return () => signals.map((signal) => signal?.aborted);
  });
  await open(page, "n=32&s=bitmask");
  assert.deepEqual(await counts.evaluate((counts) => counts()), []);
  for (const selector of [BOARD, "#smaller", "#editor .done"]) await page.click(selector);
  assert.deepEqual(await counts.evaluate((counts) => counts()), [true, true]);
});

onWorkbench("a failed save is reported until another one works", { chromiumOnly: true }, async (page) => {
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = (url, options) => (String(url).startsWith("/tree") ? Promise.resolve(new Response("busy", { status: 503 })) : fetch(url, options));
  });
  await use(page, "[data-save=tree]");
  await until(page, () => document.querySelector("#not-saved")?.textContent === "Not saved. Refused: busy");
  await save(page, "page", "search.html");
  assert.doesNotMatch(await text(page, "#watch"), /Not saved/);
});
