// What the workbench tells a beginner, and that its words agree with its pictures.

import assert from "node:assert/strict";
import { addressIs, BOARD, onWorkbench, open, runShown, settled, STRATEGIES, text, use } from "./serving.js";
import { attributes, click, clock, isInSight, press, resize, texts } from "./support.js";

/** @import { Page } from "puppeteer-core" */

/** @type {(page: Page, selector: string) => Promise<string>} */
const visibleText = (page, selector) => page.$eval(selector, (element) => /** @type {HTMLElement} */ (element).innerText);

onWorkbench("it opens with the rule and an invitation, and explains each term where it appears", {}, async (page) => {
  await resize(page, 1280, 720);
  assert.match(await text(page, "#rule"), /^Place 6 queens so that none attacks another along a row, a column or a diagonal\./);
  assert.deepEqual(await texts(page, ".event"), Array(3).fill("Press Play to start, or › for one step."));
  assert(await isInSight(page, "#rule, .event, [data-command=play]"));
  assert.doesNotMatch(await visibleText(page, "#workbench"), /node|dead end|check/);

  await use(page, "[data-detail=tree]");
  assert.match(await visibleText(page, ".terms"), /^A node is .* A dead end is [^.]*\.$/);
  await use(page, "[data-detail=counts]");
  assert.match(await visibleText(page, ".terms"), /A check is /);
  await addressIs(page, "#n=6&s=scan,hash-set,bitmask&show=counts,tree");
  await open(page, "s=hill-climbing");
  assert.match(await visibleText(page, ".terms"), /^A board's cost is /);

  await open(page, "view=race&to=5&plot=nodes");
  await use(page, "#run");
  assert.match(await visibleText(page, ".tables .terms"), /A node is .* A dead end is .* A check is /);
});

onWorkbench("squares have one name on the whole page, and a switch changes it", { hash: "#n=8&given=b4,d5&s=scan&step=99999" }, async (page) => {
  await use(page, BOARD);
  // The first solution with Nauck's two queens.
  for (const [naming, labels, b4, solution] of [
    ["chess", "a8b7c6d5e4f3g2h1", "b4", "e8 a7 h6 d5 b4 g3 c2 f1"],
    ["from-0", "0011223344556677", "4,1", "4 0 7 3 1 6 2 5"],
    ["from-1", "1122334455667788", "5,2", "5 1 8 4 2 7 3 6"],
  ]) {
    await page.select("#naming", naming);
    await settled(page);
    assert.deepEqual(await texts(page, ".labels"), [labels, labels]);
    assert.deepEqual(await attributes(page, "[value=b4]", "title"), [b4]);
    assert.equal(await text(page, ".event"), `Solution 1: ${solution}.`);
    assert((await runShown(page, "#watch", "-f text && cat search.html")).includes(`Place the given queen on ${b4}.`));

    await use(page, "[data-view=solutions]");
    assert.equal(await text(page, "#solutions li code"), solution);
    assert.deepEqual(await texts(page, "#solutions li code"), (await runShown(page, "#solutions")).trim().split("\n"));
    assert.deepEqual(new Set(await texts(page, ".labels")), new Set([labels]));
    await use(page, "[value=b1]");
    assert.match(await text(page, ".remark"), new RegExp(` ${b4} `));
    await use(page, "[value=b1]", "[data-view=watch]");
    await click(page, "end");
  }
  await click(page, "start");
  await addressIs(page, "#n=8&given=b4,d5&s=scan&squares=from-1");
});

onWorkbench("in step, it says why each square was rejected, and that the search backed up", { hash: "#n=6&s=scan,bitmask&queen=5" }, async (page) => {
  // The queens stand on a6, c5, e4 and b3, and the fifth goes to d2. Scan tests the columns before the diagonals.
  assert.deepEqual(await texts(page, ".aside"), ["Rejected: a6 attacks a2; b3 attacks b2; c5 attacks c2.", ""]);
  assert.equal((await attributes(page, ".rejected.earlier", "x")).length, 3);
  assert.deepEqual(await attributes(page, ".earlier-ray", "d"), ["M0.5 0.5L0.5 4.5M1.5 3.5L1.5 4.5M2.5 1.5L2.5 4.5"]);
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, ".event"), Array(2).fill("That was a dead end: row 1 had no free square. Back up, and remove the queens on d2, b3 and e4. Place a queen on f4."));
  assert.deepEqual(await attributes(page, ".panel:first-child .board .ghost", "y"), ["4", "3", "2"]);

  await open(page, "n=4&blocked=a4,b4&s=scan&queen=1");
  assert.equal(await text(page, ".aside"), "Rejected: a4 and b4 are blocked.");
  await open(page, "n=4&s=scan&all=1&queen=9");
  assert.match(await text(page, ".event"), /^Look for another solution\. Back up, and remove the queens on c1, a2, d3 and b4\./);
  await open(page, "n=3&s=scan&queen=99");
  assert.equal(await text(page, ".event"), "That was a dead end: row 1 had no free square. Back up, and remove the queens on a2 and c3. The search is complete: there is no solution.");
  await open(page, "n=4&s=bitmask&step=4");
  assert.match(await text(page, ".words"), /^Remove the queen from c3\. Backtracking: /);
});

onWorkbench("a jump is announced, and J goes to the next one", { hash: "#n=8&s=scan,backjump" }, async (page) => {
  const sentence = () => text(page, ".panel:last-child .event");
  const steps = [];
  for (const keys of /** @type {const} */ ([["j"], ["j"], ["q", "j"]])) {
    await press(page, ...keys);
    assert.match(await sentence(), /jump/i);
    steps.push(Number(/^step (\d+)/.exec(await clock(page))?.[1]));
  }
  assert(steps[0] < steps[1] && steps[1] <= steps[2], String(steps));
  await open(page, `n=8&s=scan,backjump&step=${steps[0] - 1}`);
  assert.doesNotMatch(await sentence(), /jump/i);
  await press(page, "q", "ArrowRight");
  assert.match(await sentence(), /Jump back, and remove the queens /);
  await open(page, "s=scan");
  assert(!(await isInSight(page, "[data-command=jump]")));
});

onWorkbench("the sentence, the ray and the blame of backjump name one queen", { hash: "#n=7&s=backjump&step=19&squares=from-0&show=memory" }, async (page) => {
  const [row, col, attackerRow, attackerCol] = (/^Reject (\d),(\d): the queen on (\d),(\d) /.exec(await text(page, ".event")) ?? []).slice(1).map(Number);
  assert.deepEqual(await attributes(page, ".board .ray", "d"), [`M${attackerCol + 0.5} ${attackerRow + 0.5}L${col + 0.5} ${row + 0.5}`]);
  assert.deepEqual([attackerRow, await texts(page, ".set .new")], [3, ["3"]]);
  await open(page, "n=7&s=backjump&step=19&show=memory");
  assert.match(await text(page, ".event"), /the queen on b4 /);
  assert.deepEqual(await texts(page, ".set .new"), ["row 4"]);
  assert((await texts(page, ".key")).includes("4") && !(await texts(page, ".key")).includes("3"));
});

onWorkbench("with given queens, bitmask's free squares follow from the masks that it shows", { hash: "#n=8&given=b4,d5,c8&s=bitmask&show=memory" }, async (page) => {
  const masks = ["columns: 00000000", "left: 00000000", "right: 00000000", "allowed: 00100000", "free: 00100000"];
  assert.deepEqual(await attributes(page, ".mask svg", "aria-label"), masks);
  assert.match(await text(page, ".mask:last-child .caption"), /allowed/);
});

onWorkbench("ticking auto says which strategy it picks", {}, async (page) => {
  await use(page, STRATEGIES, "input[value=auto]");
  const [, picked] = /^auto picks (\S+) for this board/.exec(await text(page, ".screen .warning")) ?? [];
  assert((await texts(page, ".panel h2")).includes(picked));
  assert.equal(await text(page, "input[value=auto] ~ .ability"), `picks ${picked} here`);
});
