// Pages whose squares are named by --squares.

import assert from "node:assert/strict";
import { attributes, go, onPage, texts } from "./support.js";

onPage("axes, legend, sentences and notes name squares as in chess", "4 -s scan,mrv --squares chess", async (page) => {
  await go(page, "step=1");
  assert.equal((await texts(page, ".panel:first-child .labels text")).join(""), "a4b3c2d1");
  assert.match((await texts(page, ".legend-names"))[0], /as in chess/);
  assert.deepEqual(await texts(page, ".event"), ["Place a queen on a4.", "Place a queen on a4."]);
  assert.deepEqual(await attributes(page, ".board", "aria-label"), ["Queens on a4", "Queens on a4"]);
  assert.match((await texts(page, ".note .view"))[0], /^row [34] has the fewest/);
});

onPage("rows count from 1 beside a mask, and a set keeps its own keys", "4 -s hash-set,bitmask --squares from-1", async (page) => {
  await go(page, "step=1");
  assert.equal((await texts(page, ".panel:first-child .labels text")).join(""), "11223344");
  assert.deepEqual(await texts(page, ".set .slots b"), ["0", "0", "0"]);
  assert.match((await texts(page, ".set .look-ups"))[0], /^key 0 /);
  assert.equal((await texts(page, ".mask .axis"))[0], "2");
});
