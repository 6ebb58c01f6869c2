// The panel of somebody's program.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attributes, boxes, clock, go, newFolder, onPage, press, texts } from "./support.js";

/**
 * Saves a sample program with each of `edits` made in it, and returns its path.
 * @param {[old: string, replacement: string][]} edits
 */
function program(...edits) {
  const sample = readFileSync(new URL("../programs/watch/sets.py", import.meta.url), "utf8");
  const file = join(newFolder(), "mine.py");
  writeFileSync(file, edits.reduce((text, [old, replacement]) => text.replace(old, replacement), sample));
  return file;
}

onPage("a program plays in step with a strategy, with its own line lit and its own sets", `6 --program ${program()} -s hash-set`, async (page) => {
  for (const queen of [3, 17, 31]) {
    await go(page, `queen=${queen}`);
    const [ours, theirs] = await attributes(page, ".board", "aria-label");
    assert.equal(theirs, ours);
    const keys = async (/** @type {string} */ panel) => (await texts(page, `${panel} .set .slots b`)).sort();
    assert.deepEqual(await keys(".of-program"), await keys(".panel:first-child"));
  }
  await go(page, "queen=3");
  assert.deepEqual((await texts(page, ".source [aria-current]")).map((line) => line.trim()), ["extend(row + 1)"]);
  const [[list], [line]] = [await boxes(page, ".source"), await boxes(page, ".source [aria-current]")];
  assert(line.top >= list.top && line.bottom <= list.bottom);
  assert.deepEqual(await attributes(page, "[data-command=wrong-step]", "hidden"), [""]);
});

const MARKUP = "</script><img src=x onerror=console.log(1)>";
const FORGETFUL = program(["columns.discard(col)", `pass  # ${MARKUP}`], ["boards = []", "boards, note = [], ['']"], ["falling.add(row - col)", `falling.add(row - col); note[0] = "${MARKUP}"`]);

onPage("one key goes to the first wrong step, and the program's text stays text", `4 --program ${FORGETFUL} -s scan`, async (page) => {
  await press(page, "q", "w");
  assert.match(await clock(page), /^step 24 /);
  assert.match((await texts(page, ".at-wrong-step .fault"))[0], /it passes over 0,1, which is safe \(line 12\).*`columns` still holds 0, 1, 2 and 3/);
  assert.deepEqual([await attributes(page, "use.wrong", "y"), await attributes(page, "use.wrong", "x")], [["0"], ["1"]]);
  assert.equal((await texts(page, ".source li, .note .view")).filter((text) => text.includes(MARKUP)).length, 3);
  assert.deepEqual(await texts(page, "img"), []);
  await press(page, "End");
  assert.deepEqual(await texts(page, ".of-program .verdict, .at-wrong-step"), ["✗ first wrong at step 24"]);
});
