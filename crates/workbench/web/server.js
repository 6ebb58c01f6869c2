// Requests to the server, and the notice that is shown when the server has gone.

import { part } from "player/dom.js";

/**
 * @typedef {object} About What src/assets.rs tells of the program.
 * @property {string} program
 * @property {string} version
 * @property {Entry[]} strategies
 * @property {Record<"size" | "steps" | "totalSteps" | "solutions" | "trials" | "seconds" | "timeout" | "budget", number>} limits
 *
 * @typedef {object} Entry A strategy of the catalogue.
 * @property {string} name
 * @property {string} summary
 * @property {string} family
 * @property {boolean} counts
 * @property {boolean} lists
 * @property {boolean} finds
 * @property {boolean} backtracks
 * @property {boolean} isComplete
 * @property {Setting[]} settings
 *
 * @typedef {{name: string, meaning: string, default: string | null} & (
 *   | {kind: "choice", values: string[]}
 *   | {kind: "whole" | "real", min: number, max: number}
 *   | {kind: "board"}
 * )} Setting
 *
 * @typedef {Record<string, string | number | string[]>} Query
 */

/** Milliseconds between two checks that the server is there. */
const PING_PAUSE = 2000;

const goneNotice = part(document, "#gone", HTMLElement);

class NoAnswer extends Error {}

/** @type {Map<HTMLElement, string>} The elements that have blamed the server's absence, and their words. */
const blames = new Map();

/**
 * Says in `element` why some work failed. If that is because the server has gone, the words go when it is back.
 * @type {(element: HTMLElement, error: unknown, prefix?: string) => void}
 */
export function showFailure(element, error, prefix = "") {
  element.textContent = prefix + /** @type {Error} */ (error).message;
  if (error instanceof NoAnswer) blames.set(element, element.textContent);
}

/**
 * Awaits something from the network, and shows the notice if that fails.
 * @template T
 * @param {Promise<T>} arrival
 */
async function fromServer(arrival) {
  try {
    return await arrival;
  } catch (error) {
    // A network failure is a TypeError. Anything else, such as our own abort, does not mean that the server has gone.
    if (!(error instanceof TypeError)) throw error;
    goneNotice.hidden = false;
    throw new NoAnswer("The server did not answer.", { cause: error });
  }
}

/** @type {About} */
export const about = await (await fromServer(fetch("/about"))).json();

/**
 * Starts a job. Aborting `signal` closes the connection, which stops the job.
 * @type {(job: string, query: Query, signal?: AbortSignal) => Promise<Response>}
 */
async function startJob(job, query, signal) {
  const fields = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const response = await fromServer(fetch(`/${job}?${fields}`, { method: "POST", signal }));
  if (!response.ok) throw new Error(`Refused: ${await fromServer(response.text())}`);
  return response;
}

/** @type {(job: string, query: Query, signal: AbortSignal) => Promise<any>} */
export async function ask(job, query, signal) {
  const answer = await fromServer((await startJob(job, query, signal)).json());
  signal.throwIfAborted();
  return answer;
}

/** @type {(job: string, query: Query) => Promise<Blob>} */
export const askForFile = async (job, query) => fromServer((await startJob(job, query)).blob());

/**
 * Gives each line of a job's answer as it comes.
 * @type {(job: string, query: Query, signal: AbortSignal) => AsyncGenerator<any>}
 */
export async function* askForLines(job, query, signal) {
  const { body } = await startJob(job, query, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { value, done } = await fromServer(reader.read());
    signal.throwIfAborted();
    if (done) return;
    const parts = (rest + value).split("\n");
    rest = parts.pop() ?? "";
    for (const line of parts.map((text) => JSON.parse(text))) {
      if (line.refusal) throw new Error(`Stopped: ${line.refusal}`);
      yield line;
    }
  }
}

/**
 * Shows or hides the notice as the server goes and returns. This polls instead of holding a connection open, since a
 * browser allows only six connections to one server for all its tabs.
 * @param {() => void} onReturn
 */
export function watchServer(onReturn) {
  setInterval(async () => {
    if (document.hidden) return;
    const now = await fromServer(fetch("/about").then((response) => (response.ok ? response.json() : null))).catch(() => null);
    if (!now) return;
    // If the facts differ, another program now serves on this port, perhaps with other strategies. Start afresh.
    if (JSON.stringify(now) !== JSON.stringify(about)) return location.reload();
    if (goneNotice.hidden) return;
    goneNotice.hidden = true;
    for (const [element, words] of blames) if (element.textContent === words) element.textContent = "";
    blames.clear();
    onReturn();
  }, PING_PAUSE);
}
