// The panels of the local searches, and the reasons that a strategy gives for its steps.

import assert from "node:assert/strict";
import { attributes, go, onPage, press, texts, traceOf } from "./support.js";

/** @import { Page } from "puppeteer-core" */

/** @type {(flags: string) => {event: string, row: number, col: number, cost: number, columns: number[]}[]} */
const eventsOf = (flags) => traceOf(flags, "jsonl").trim().split("\n").map((line) => JSON.parse(line));

/** @type {(columns: number[]) => string} */
const labelOf = (columns) => `Queens on ${columns.map((col, row) => `${row},${col}`).join(" ")}`;

/** @type {(page: Page, selector: string) => Promise<string>} */
const text = async (page, selector) => (await texts(page, selector))[0];

// The board of the figure in Russell and Norvig: it costs 17, and eight moves lower that to 12.
onPage("hill climbing shows the cost after every move, up to where it is stuck", "8 -s hill-climbing:start=4-5-6-3-4-5-6-5", async (page) => {
  await go(page, "step=8");
  assert.equal((await texts(page, ".number")).length, 56);
  assert.deepEqual(await texts(page, ".number.least"), Array(8).fill("12"));
  assert.equal(await text(page, ".now"), "now: 17");
  await press(page, "ArrowRight");
  assert.match(await text(page, ".event"), /falls from 17 to 12\. It was drawn from the 8 best moves/);
  assert.equal((await attributes(page, ".slide", "d")).length, 1);
  await press(page, "End");
  const cost = Number(/\d+/.exec(await text(page, ".now")));
  assert(cost > 0 && (await texts(page, ".number")).every((number) => Number(number) >= cost));
  assert.match(await text(page, ".verdict"), /gave up after \d+ moves/);
  assert.match(await text(page, ".explanation"), /sideways=100/);
});

onPage("annealing shows its temperature, and the worse moves that it makes and refuses", "8 -s annealing --steps 300", async (page) => {
  const events = eventsOf("8 -s annealing --steps 300");
  const refusal = events.findIndex(({ event }) => event === "refuse");
  await go(page, `step=${refusal + 1}`);
  assert.match(await text(page, ".event"), /^Refuse the move .* its chance was/);
  assert.equal((await attributes(page, ".slide.refused, .rejected[x]", "class")).length, 2);
  assert.equal(await text(page, ".note .view"), (0.999 ** (refusal - 8)).toFixed(3));

  await press(page, "End");
  const costs = events.filter(({ event }) => event === "move").map(({ cost }) => cost);
  const rises = costs.filter((cost, at) => cost > costs[at - 1]).length;
  const [dots] = await attributes(page, ".repairs path.taken", "d");
  // The first move may be a rise too.
  assert(rises > 0 && [rises, rises + 1].includes(String(dots).split("M").length - 1));
  assert.equal((await attributes(page, ".repairs path.refused, .repairs path.second", "d")).length, 2);
});

onPage("a step of the genetic algorithm is a generation, forwards and backwards", "8 -s genetic:population=20:steps=9", async (page) => {
  const generations = eventsOf("8 -s genetic:population=20:steps=9").filter(({ event }) => event === "generation");
  assert.equal(generations.length, 9);
  for (const number of [9, 1, 5]) {
    const { columns, cost } = generations[number - 1];
    await go(page, `step=${8 + number}`);
    assert.deepEqual(await attributes(page, ".board", "aria-label"), [labelOf(columns)]);
    assert.deepEqual(await texts(page, ".of-repairs > *, .now"), ["generations", String(number), `now: ${cost}`]);
    assert.match(await text(page, ".look-ups"), new RegExp(`^most ${29 - cost},`));
    assert.equal(String((await attributes(page, ".bar", "d"))[0]).split("M").length - 1, 20);
  }
});

onPage("backtrack says why it chose a row and a square, and only there", "6 -s backtrack:variable=mrv:value=lcv", async (page) => {
  await go(page, "step=1");
  assert.match(await text(page, ".event"), /^Place a queen on 0,0\. Row 0 has the fewest squares left: 6\..* the most squares: 20\.$/);
  await go(page, `step=${eventsOf("6 -s backtrack:variable=mrv:value=lcv").findIndex(({ event }) => event === "dead-end") + 1}`);
  assert.match(await text(page, ".event"), /^Dead end: [^.]*\.$/);
});
