// Runs one piece of work at a time. New work aborts the old, so a late answer to an old request never replaces a newer
// one.

import { showFailure } from "./server.js";

export class Latest {
  #controller = new AbortController();
  /** @type {string | undefined} What the latest work was for, unless it failed or was stopped. */
  #subject;

  /**
   * @param {HTMLElement} element The element that is marked as busy during the work.
   * @param {HTMLElement} warning The element that shows why the work failed.
   * @param {() => void} onFailure Called after a failure, to remove what older work left on the page.
   */
  constructor(element, warning, onFailure) {
    this.element = element;
    this.warning = warning;
    this.onFailure = onFailure;
  }

  get isBusy() {
    return this.element.ariaBusy === "true";
  }

  /**
   * Starts `work`, unless the latest work was for the same `subject`. Returns whether it was started.
   * @type {(subject: unknown, work: (signal: AbortSignal) => Promise<void>) => boolean}
   */
  run(subject, work) {
    if (JSON.stringify(subject) === this.#subject) return false;
    this.stop();
    this.#subject = JSON.stringify(subject);
    this.element.ariaBusy = "true";
    this.warning.textContent = "";
    this.#await(work, this.#controller.signal);
    return true;
  }

  stop() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#subject = undefined;
    this.element.ariaBusy = "false";
  }

  /** @type {(work: (signal: AbortSignal) => Promise<void>, signal: AbortSignal) => Promise<void>} */
  async #await(work, signal) {
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#subject = undefined;
      showFailure(this.warning, error);
      this.onFailure();
    }
    if (!signal.aborted) this.element.ariaBusy = "false";
  }
}
