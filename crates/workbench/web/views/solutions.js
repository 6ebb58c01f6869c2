// The Solutions view: the boards that `solve` lists, a page at a time.

import { clamp, copyOf, counted, grouped, part } from "player/dom.js";
import { LARGEST_SMALL_BOARD } from "player/geometry.js";
import { nameOf } from "player/names.js";
import { boardWords, CommandLine } from "../command.js";
import { element, enable, whenClicked } from "../controls.js";
import { Latest } from "../latest.js";
import { about, ask } from "../server.js";
import { boardQuery, LARGEST_NUMBER } from "../setup/setup.js";
import { drawBoard, labelsOf } from "../setup/squares.js";

/** @import { Count } from "../setup/count.js" */
/** @import { Change, Setup } from "../setup/setup.js" */

/** @typedef {{solutions: number[][], seen: number, end: "last" | "more" | "timeout"}} Listing */

const PER_PAGE = about.limits.solutions;

/** @type {Record<string, string[]>} For each naming, the format that lists solutions so, and any filter after it. */
const FORMATS = {
  "chess": ["-f algebraic"],
  "from-0": ["-f columns"],
  "from-1": ["-f columns", "| awk '{ for (i = 1; i <= NF; i++) $i++; print }'"],
};

export class SolutionsView {
  root = element("#solutions");
  #content = element(".content", this.root);
  #warning = element(".warning", this.root);
  #command = new CommandLine(element(".command", this.root));
  #latest = new Latest(this.root, this.#warning, () => {
    this.#content.replaceChildren();
    this.showPosition();
  });
  #field = part(document, "#page", HTMLInputElement);
  #page = 1;
  /** @type {Listing | undefined} The listing of the present page, once it has come. */
  #listing;

  /**
   * @param {Change} change
   * @param {Count} count
   */
  constructor(change, count) {
    this.count = count;
    /** @param {number} page */
    const turnTo = (page) => change({ page: clamp(page, 1, this.#lastPage ?? LARGEST_NUMBER) });
    const turns = { first: () => 1, previous: () => this.#page - 1, next: () => this.#page + 1, last: () => this.#lastPage ?? 1 };
    for (const [name, page] of Object.entries(turns)) whenClicked(element(`[data-turn=${name}]`), () => turnTo(page()));
    this.#field.addEventListener("change", () => turnTo(Math.floor(this.#field.valueAsNumber) || 1));
  }

  /** The number of solutions, if the count or the listing has reached its end. */
  get #total() {
    return this.count.total ?? (this.#listing?.end === "last" ? this.#listing.seen : undefined);
  }

  get #lastPage() {
    return this.#total === undefined ? undefined : clamp(Math.ceil(Number(this.#total) / PER_PAGE), 1, LARGEST_NUMBER);
  }

  /** @param {Setup} setup */
  show(setup) {
    const query = { ...boardQuery(setup), page: setup.page };
    const before = (setup.page - 1) * PER_PAGE;
    this.#field.valueAsNumber = this.#page = setup.page;
    this.#latest.run(query, async (signal) => {
      this.#listing = undefined;
      this.showPosition();
      const [format, ...filters] = FORMATS[setup.squares];
      this.#command.show(["solve", ...boardWords(query), format, `--limit ${before + PER_PAGE}`, ...(before > 0 ? [`| tail -n +${before + 1}`] : []), ...filters]);
      /** @type {Listing} */
      const listing = await ask("solutions", query, signal);
      this.#listing = listing;
      this.#content.classList.toggle("many-squares", setup.size > LARGEST_SMALL_BOARD);
      this.#content.replaceChildren(...listing.solutions.map((columns, index) => solutionCard(setup, columns, before + index + 1)));
      if (listing.end === "timeout") {
        this.#warning.textContent = `The search stopped after ${about.limits.seconds} s, at ${counted(listing.seen, "solution")}. The command line has no such limit.`;
      }
      this.showPosition();
    });
  }

  leave() {
    this.#latest.stop();
    this.#content.replaceChildren();
  }

  /** Says which solutions these are, and offers the pages that exist. */
  showPosition() {
    const last = this.#lastPage;
    const hasMore = last === undefined ? this.#listing?.end === "more" : this.#page < last;
    const offered = { first: this.#page > 1, previous: this.#page > 1, next: hasMore, last: last !== undefined && this.#page !== last };
    for (const [name, isOn] of Object.entries(offered)) enable(element(`[data-turn=${name}]`), isOn);
    element(".state", this.root).textContent = this.#position();
  }

  #position() {
    if (!this.#listing) return this.#warning.textContent ? "" : "Searching…";
    const { solutions, seen, end } = this.#listing;
    if (solutions.length === 0 && end === "timeout") return "";
    if (solutions.length === 0) return seen === 0 ? "This board has no solution." : `This board has only ${counted(seen, "solution")}.`;
    const range = solutions.length === 1 ? grouped(seen) : `${grouped(seen - solutions.length + 1)} to ${grouped(seen)}`;
    return `No. ${range}${this.#total === undefined ? "" : ` of ${grouped(this.#total)}`}`;
  }
}

/** @type {(setup: Setup, columns: number[], number: number) => HTMLElement} */
function solutionCard(setup, columns, number) {
  const card = copyOf("solution");
  element("b", card).textContent = `No. ${grouped(number)}`;
  const labels = labelsOf(setup);
  element("code", card).textContent = columns.map((col, row) => (setup.squares === "chess" ? nameOf(labels, { row, col }) : labels.col(col))).join(" ");
  drawBoard(part(card, "svg", SVGSVGElement), setup, columns);
  return card;
}
