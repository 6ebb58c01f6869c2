// Shows a strategy's own data under its board, with a view for each kind of value. A view takes the same room at every
// step, so that the page does not jump during play.
//
// Names, captions and notes may come from a user's strategy, so they are always set as text, never as markup.

import { copyOf, counted, grouped, part, path, signed } from "player/dom.js";
import { DIRECTIONS, margins, stamp } from "player/geometry.js";
import { columnsOf, numberedSquaresOf, numbersOf, squaresOf } from "player/memory.js";
import { labelsOf } from "player/names.js";

/** @import { Field, Memory, Reading } from "player/memory.js" */
/** @import { Scene } from "player/overlay.js" */
/** @import { Square } from "player/replay.js" */

/**
 * @typedef {(view: HTMLElement, field: Field, memory: Memory) => (reading: Reading, scene: Scene) => void} View
 */

/** A list or a set that can grow to more items than this gets a scroll bar. */
const MOST_SLOTS = 200;

export class Fields {
  /**
   * @param {HTMLElement} element
   * @param {Memory} memory
   */
  constructor(element, memory) {
    this.memory = memory;
    this.unrecorded = part(element, ".unrecorded", HTMLElement);
    this.unrecorded.textContent =
      `This strategy's own data is recorded up to step ${grouped(memory.lastStep)}, to keep the page small. ` +
      "nqueens trace --state -f text has all of it.";
    const rows = memory.fields.map((field) => {
      const row = copyOf("field");
      row.classList.add(field.kind, `look-${field.look}`);
      part(row, "b", HTMLElement).textContent = field.name;
      part(row, "span", HTMLElement).textContent = field.meaning;
      return { row, field, draw: (field.kind === "list" && field.direction === "bars" ? barsView : VIEWS[field.kind])(part(row, ".view", HTMLElement), field, memory) };
    });
    // Masks come first, to stand right under the board.
    for (const isMask of [true, false]) {
      element.append(...rows.filter(({ field }) => (field.kind === "mask") === isMask).map(({ row }) => row));
    }
    this.views = rows.map(({ draw }) => draw);
  }

  /** @type {(step: number, readings: Reading[], scene: Scene) => void} */
  draw(step, readings, scene) {
    this.unrecorded.hidden = step <= this.memory.lastStep;
    readings.forEach((reading, index) => this.views[index](reading, scene));
  }
}

/** @type {View} */
function listView(view, field, memory) {
  const draw = slots(view, field, memory);
  return ({ content, before, lookedUp }) => {
    const earlier = numbersOf(before);
    const cells = numbersOf(content).map((item, index) => {
      const state = `${lookedUp.includes(index) ? "asked" : ""} ${item === earlier[index] ? "" : "new"}`;
      return `<li class="${state}"><small>${index}</small><b>${signed(item)}</b></li>`;
    });
    const seen = lookedUp.map((index) => `[${signed(index)}]${index in earlier ? `=${signed(earlier[index])}` : ""}`);
    draw(cells, seen.length > 0 ? `looked at ${field.name}${seen.join(", ")}` : "");
  };
}

/**
 * Shows a list as a bar for each item. All steps share one scale, so that one sees the bars grow.
 * @type {View}
 */
function barsView(view, field, memory) {
  let [low, high] = [Infinity, -Infinity];
  for (const number of memory.contents(field).flatMap(numbersOf)) [low, high] = [Math.min(low, number), Math.max(high, number)];
  view.innerHTML = `<svg class="bars" role="img" preserveAspectRatio="none"></svg><p class="look-ups"></p>`;
  const [svg, line] = [part(view, "svg", SVGSVGElement), part(view, "p", HTMLElement)];
  return ({ content }) => {
    const numbers = numbersOf(content);
    const heights = numbers.map((number) => (number - low + 1) / (high - low + 1));
    svg.setAttribute("viewBox", `0 -1 ${Math.max(numbers.length, 1)} 1`);
    svg.innerHTML = path("bar", heights.map((height, at) => `M${at + 0.1} 0v${-height}h.8V0z`));
    const sorted = [...numbers].sort((a, b) => a - b);
    const mean = numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
    svg.ariaLabel = line.textContent = numbers.length > 0 ? `most ${sorted.at(-1)}, mean ${mean.toFixed(1)}, least ${sorted[0]}` : "";
  };
}

/** @type {View} */
function setView(view, field, memory) {
  const { trace } = memory.replay;
  // The sentences speak of rows by their labels, so a set of rows must too, or it would seem to hold other ones.
  const hasLabels = field.direction === "row" && trace.names !== null;
  const draw = slots(view, field, memory, hasLabels ? "row 88".length : 2);
  return ({ content, before, lookedUp }, { tested }) => {
    const [keys, earlier] = [numbersOf(content), numbersOf(before)];
    const cells = keys.map((key) => {
      const state = !earlier.includes(key) ? "new" : lookedUp.includes(key) ? "hit" : "";
      return `<li class="${state}"><b>${hasLabels ? `row ${labelsOf(trace).row(key)}` : signed(key)}</b></li>`;
    });
    const answers = lookedUp.map((key) => {
      const answer = earlier.includes(key) ? "is in it" : keys.includes(key) ? "was not in it: added" : "is not in it";
      // A key is worked out from rows and columns from 0, so its sum would not match a board that is labelled otherwise.
      return `${trace.names ? `key ${signed(key)}` : arithmetic(field.direction, key, tested)} ${answer}`;
    });
    draw(cells, answers.join(", "));
  };
}

/**
 * A key with the sum that gives it, such as "2 − 3 = −1", if the key is that of the tested square's line. Otherwise
 * just the key.
 * @type {(direction: string, key: number, square?: Square) => string}
 */
function arithmetic(direction, key, square) {
  if (!square || DIRECTIONS.get(direction)?.key(square) !== key) return signed(key);
  if (direction === "row" || direction === "column") return `${direction} ${key}`;
  return `${square.row} ${direction === "rising" ? "+" : "−"} ${square.col} = ${signed(key)}`;
}

/**
 * Reserves room for the most and the widest numbers that `field` ever has, and for a line about its look-ups. Returns
 * the function that fills this room at a step.
 * @type {(view: HTMLElement, field: Field, memory: Memory, leastDigits?: number) => (cells: string[], words: string) => void}
 */
function slots(view, field, memory, leastDigits = 2) {
  let [most, digits] = [1, leastDigits];
  for (const numbers of memory.contents(field).map(numbersOf)) {
    most = Math.max(most, numbers.length);
    for (const number of numbers) digits = Math.max(digits, String(number).length);
  }
  const isLookedUp = memory.tables.lookUps.some((runs) => runs.some(([name]) => name === field.name));
  view.innerHTML = `<ol class="slots"></ol><p class="look-ups"></p>`;
  const [list, line] = [part(view, "ol", HTMLElement), part(view, "p", HTMLElement)];
  list.style.setProperty("--digits", String(digits));
  list.classList.toggle("long", most > MOST_SLOTS);
  line.hidden = !isLookedUp;
  return (cells, words) => {
    const spare = Math.max(Math.min(most, MOST_SLOTS) - cells.length, 0);
    list.innerHTML = cells.join("") + `<li class="spare"></li>`.repeat(spare);
    line.title = line.textContent = words;
  };
}

/**
 * Shows a mask as one bit under each column of the board. For a mask of diagonals it also shows the mask of the row
 * above with that row's queen, and lines for the shift that turns one mask into the other.
 * @type {View}
 */
function maskView(view, field, memory) {
  const { size } = memory.replay.trace;
  const { margin, width } = margins(size);
  const rowLabel = labelsOf(memory.replay.trace).row;
  const shift = field.direction === "row" ? 0 : (DIRECTIONS.get(field.direction)?.down.col ?? 0);
  view.innerHTML = `<svg class="bits ${shift ? "shifts" : ""}" role="img"></svg>`;
  const svg = part(view, "svg", SVGSVGElement);
  /** @param {number} col */
  const x = (col) => `${(100 * (margin + col)) / width}%`;
  /** @type {(className: string, at: number, y: number, text: string | number) => string} */
  const label = (className, at, y, text) => `<text class="${className}" x="${x(at)}" y="${y}%">${text}</text>`;
  const top = shift ? 54 : 0;

  return ({ content = "" }, { placed, nextRow, stepAbove }) => {
    const bits = [...content].map((bit, col) =>
      `<rect class="bit-${bit}" x="${x(col)}" y="${top + 2}%" width="${100 / width}%" height="${96 - top}%"/>` +
      label(`bit-${bit}`, col + 0.5, 50 + top / 2, bit));
    const above = shift && content && stepAbove !== undefined && memory.content(field, stepAbove);
    if (above) {
      const queen = placed.find(({ row }) => row === nextRow - 1)?.col;
      bits.push(label("axis", -margin / 1.8, 15, rowLabel(nextRow - 1)));
      bits.push(...[...above].map((bit, col) => (col === queen ? label("from", col + 0.5, 13, "♛") : label(bit === "1" ? "from" : "axis", col + 0.5, 15, bit))));
      for (const col of [...columnsOf(above), ...(queen === undefined ? [] : [queen])]) {
        bits.push(`<line x1="${x(col + 0.5 + 0.2 * shift)}" y1="26%" x2="${x(col + 0.5 + 0.9 * shift)}" y2="${top + 3}%"/>`);
      }
    }
    if (content && DIRECTIONS.has(field.direction) && field.direction !== "row") bits.push(label("axis", -margin / 1.8, 50 + top / 2, rowLabel(nextRow)));
    svg.innerHTML = bits.join("");
    svg.ariaLabel = `${field.name}: ${content}`;
  };
}

/**
 * A set of squares is drawn on the board itself, so this view is only its legend.
 * @type {View}
 */
function squaresView(view, field) {
  const mark = stamp(`mark-${field.look}`, "mark", { row: 0, col: 0 });
  view.innerHTML = `<svg class="swatch" viewBox="0 0 1 1" aria-hidden="true"><path class="light" d="M0 0h1v1H0z"/>${mark}</svg><span></span>`;
  const count = part(view, "span", HTMLElement);
  return ({ content }) => {
    count.textContent = counted(squaresOf(content).length, "square");
  };
}

/**
 * Numbers on squares are drawn on the board itself, so this view only says what the boxed ones are.
 * @type {View}
 */
function numbersView(view) {
  return ({ content }) => {
    const numbers = numberedSquaresOf(content).map(({ number }) => number);
    view.textContent = numbers.length > 0 ? `least, boxed: ${signed(Math.min(...numbers))}` : "";
  };
}

/** @type {View} */
function noteView(view) {
  return ({ content = "" }) => {
    view.textContent = String(content);
  };
}

const VIEWS = { list: listView, set: setView, mask: maskView, squares: squaresView, note: noteView, numbers: numbersView };
