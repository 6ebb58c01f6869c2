// The results of a race: what they show in a few sentences, one plot, and the table that has its figures.

import { copyOf } from "player/dom.js";
import { addElement, Chips, element, whenClicked } from "../controls.js";
import { saveFile } from "../save.js";

/**
 * @typedef {object} Results As src/jobs/results.rs sends them.
 * @property {number} sizes How many sizes have been finished.
 * @property {string} usualPlot
 * @property {string[]} findings
 * @property {{plot: string, svg: string, table?: string}[]} charts One without a table has the figures of all tables.
 * @property {Table[]} tables
 * @property {string} method
 * @property {Record<string, string>} files By their extensions.
 *
 * @typedef {{name: string, headings: string[], boards: {headline: string, rows: Row[]}[]}} Table
 * @typedef {{strategy: string, figures: string[], failure: string | null, fault: string | null}} Row
 */

/** @type {Record<string, string>} For each table, the template that explains its headings. */
const TERMS = { time: "time-terms", effort: "terms", trials: "trials-terms" };

export class ResultsView {
  #root = element("#results");
  #image = Object.assign(addElement(element(".chart"), "img"), { alt: "A chart of the figures in the table" });
  /** @type {Record<string, string>} What the buttons save, by extension. */
  #files = {};

  /** @param {(plot: string) => void} onPlot */
  constructor(onPlot) {
    this.plots = new Chips(element("#plot"), onPlot);
    // A chart is sized in rem, like the page's text, so that its own text is as legible on any screen that it fits.
    this.#image.addEventListener("load", () => (this.#image.style.width = `${this.#image.naturalWidth / 16}rem`));
    for (const extension of ["svg", "csv", "md"]) {
      whenClicked(element(`[data-save=${extension}]`), () => saveFile(`race.${extension}`, new Blob([this.#files[extension]])));
    }
  }

  /**
   * Shows the `wanted` plot and returns its name. If the results lack it, this says so, shows the usual one, and returns "".
   * @type {(results: Results, wanted: string) => string}
   */
  show({ findings, charts, tables, method, files, usualPlot }, wanted) {
    const chart = charts.find(({ plot }) => plot === wanted) ?? charts.find(({ plot }) => plot === usualPlot) ?? charts[0];
    this.#files = { ...files, svg: chart.svg };
    this.#root.hidden = false;
    this.plots.show(charts.map(({ plot }) => [plot, plot]), chart.plot);
    element("#no-plot").textContent = wanted && wanted !== chart.plot ? `This race has no plot of ${wanted}.` : "";
    element("#findings").replaceChildren(findings.join(" "), ...(findings.some((words) => words.includes(" node")) ? [copyOf("terms")] : []));
    this.#image.src = `data:image/svg+xml,${encodeURIComponent(chart.svg)}`;
    element(".tables", this.#root).replaceChildren(...tables.filter(({ name }) => name === (chart.table ?? name)).map(tableCard));
    element(".method", this.#root).textContent = method;
    return chart.plot === wanted ? wanted : "";
  }
}

/** @param {Table} figures */
function tableCard({ name, headings, boards }) {
  const card = Object.assign(document.createElement("div"), { className: "card" });
  card.append(copyOf(TERMS[name]));
  const table = addElement(card, "table");
  const head = table.createTHead().insertRow();
  for (const heading of ["strategy", ...headings]) addElement(head, "th", heading).scope = "col";
  for (const { headline, rows } of boards) {
    const body = table.createTBody();
    Object.assign(addElement(body.insertRow(), "th", headline), { scope: "rowgroup", colSpan: 1 + headings.length });
    for (const { strategy, figures, failure, fault } of rows) {
      const row = body.insertRow();
      addElement(row, "th", strategy).scope = "row";
      if (fault) Object.assign(addElement(row, "td", `mismatch: ${fault}`), { colSpan: headings.length, className: "failure mismatch" });
      else if (failure) Object.assign(addElement(row, "td", failure), { colSpan: headings.length, className: "failure" });
      // On a narrow screen the cells wrap, and each shows its own heading.
      else figures.forEach((figure, column) => (addElement(row, "td", figure).dataset.heading = headings[column]));
    }
  }
  return card;
}
