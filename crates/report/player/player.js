// The player: one clock that moves the panels of all strategies together.

import { arrange } from "player/arrangement.js";
import { CLOCKS, longest, sliderScale } from "player/clock.js";
import { Details } from "player/details.js";
import { clamp, grouped, part } from "player/dom.js";
import { Panel } from "player/panel.js";
import { reached, Replay } from "player/replay.js";

/** @import { Unit } from "player/clock.js" */
/** @import { Trace } from "player/replay.js" */

/**
 * @typedef {object} Place Where a player stands.
 * @property {Unit} unit
 * @property {number} time
 * @property {string} follow The strategy whose solutions it goes to, or "" for any.
 * @property {string} [show] The details that it shows, unless they are the usual ones.
 *
 * @typedef {(place: Place, isPlaying: boolean) => void} OnMove
 */

/** The speeds of play, in ticks of the clock per second. */
const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1000, 10_000];

export class Player {
  clock = CLOCKS.step;
  time = 0;
  speed = SPEEDS.indexOf(4);
  /** @type {number | undefined} The animation frame that is awaited, while it plays. */
  #frame;

  /**
   * @param {HTMLElement} root
   * @param {Trace} trace
   * @param {{details: string[], onMove: OnMove}} options
   * @param {AbortSignal} signal
   */
  constructor(root, trace, { details, onMove }, signal) {
    this.root = root;
    this.onMove = onMove;
    this.slider = part(root, ".seek", HTMLInputElement);
    this.follow = part(root, ".follow", HTMLSelectElement);
    this.stage = part(root, ".panels", HTMLElement);
    this.replays = trace.searches.map((search) => new Replay(trace, search));
    this.panels = this.replays.map((replay) => new Panel(replay, (step) => this.goTo(this.clock.timeOf(replay, step)), signal));
    this.stage.append(...this.panels.map((panel) => panel.element));
    this.follow.append(...trace.searches.map(({ strategy }) => new Option(`follow ${strategy.name}`, strategy.name)));
    this.details = new Details(root, details, () => {
      this.#arrange();
      this.#show(this.time);
    }, signal);
    // Arranging changes the boards' sizes, which are observed too. So it waits until this round of reports is over.
    const room = new ResizeObserver(() => requestAnimationFrame(() => this.#arrange()));
    room.observe(this.stage, { box: "border-box" });
    signal.addEventListener("abort", () => {
      room.disconnect();
      this.#pause();
    });
  }

  get length() {
    return longest(this.replays, this.clock.end);
  }

  get isPlaying() {
    return this.#frame !== undefined;
  }

  get scale() {
    return sliderScale(this.replays.map(this.clock.end));
  }

  /** The panel of the strategy that is followed, or all panels if none is. */
  get #followed() {
    return this.follow.value ? [this.panels[this.follow.selectedIndex - 1]] : this.panels;
  }

  /** @param {Partial<Place>} place */
  open({ unit = "step", time = 0, follow = "", show }) {
    const followedBefore = this.follow.value;
    this.clock = CLOCKS[unit];
    this.follow.value = follow;
    this.follow.selectedIndex = Math.max(this.follow.selectedIndex, 0);
    this.details.open(show);
    this.goTo(time);
    this.#arrange();
    if (this.follow.value !== followedBefore) this.revealFollowed();
  }

  revealFollowed() {
    if (this.follow.value) this.#reveal(this.#followed[0]);
  }

  /**
   * Pauses at `time`.
   * @param {number} time
   */
  goTo(time = this.time) {
    this.#pause();
    this.#show(time);
  }

  /**
   * Goes to the next or the previous solution, and brings its board into sight.
   * @param {1 | -1} direction
   */
  goToSolution(direction) {
    const found = this.#solution(direction);
    this.goTo(found?.time);
    if (found) this.#reveal(found.panel);
  }

  /** Goes to the first wrong step of a program, or with several programs to each one's in turn. */
  goToWrongStep() {
    this.#goToNext(this.panels, ({ search }) => (search.wrong ? [search.wrong[0]] : []));
  }

  goToJump() {
    const jumping = this.#followed.filter(({ replay }) => replay.jumps.length > 0);
    this.#goToNext(jumping.length > 0 ? jumping : this.panels, (replay) => replay.jumps);
  }

  /**
   * Switches the clock between steps and queens. Only one search can keep its position across the switch: the followed
   * one, or else the first that has not ended.
   */
  switchClock() {
    const followed = this.#followed.map((panel) => panel.replay);
    const replay = followed.find(({ hasEnded }) => !hasEnded) ?? followed.reduce((a, b) => (b.length > a.length ? b : a));
    this.clock = this.clock === CLOCKS.step ? CLOCKS.queen : CLOCKS.step;
    this.goTo(this.clock.timeOf(replay, replay.step));
  }

  toggle() {
    if (this.isPlaying) return this.goTo();
    let [due, last] = [0, performance.now()];
    const tick = () => {
      const now = performance.now();
      // Cap the time since the last frame. A hidden tab gets no frames, and should not leap ahead when it returns.
      due += (Math.min(now - last, 250) / 1000) * SPEEDS[this.speed];
      last = now;
      const time = this.time + Math.floor(due);
      due %= 1;
      if (time >= this.length) return this.goTo(time);
      this.#frame = requestAnimationFrame(tick);
      if (time !== this.time) this.#show(time);
    };
    this.#frame = requestAnimationFrame(tick);
    this.#show(this.time < this.length ? this.time : 0);
  }

  /** @param {1 | -1} change */
  changeSpeed(change) {
    if (this.speed + change in SPEEDS) this.speed += change;
    this.#show(this.time);
  }

  /**
   * Goes to the next of some special steps, and after the last to the first again. No queen is placed at such a step,
   * so the clock must count steps.
   * @type {(panels: Panel[], stepsOf: (replay: Replay) => number[]) => void}
   */
  #goToNext(panels, stepsOf) {
    const all = panels.flatMap((panel) => stepsOf(panel.replay).map((step) => ({ panel, step }))).sort((a, b) => a.step - b.step);
    const found = all.find(({ panel, step }) => step > panel.replay.step) ?? all.at(0);
    if (!found) return;
    this.clock = CLOCKS.step;
    this.goTo(found.step);
    this.#reveal(found.panel);
  }

  /**
   * Scrolls to a panel, unless its title and its board are in sight already.
   * @param {Panel} panel
   */
  #reveal({ element, board }) {
    const [stage, { top }, { bottom }] = [this.stage, element, board.svg].map((box) => box.getBoundingClientRect());
    if (top < stage.top || bottom > stage.bottom) this.stage.scrollTop += top - stage.top;
  }

  #arrange() {
    const layout = arrange(this.stage, { details: this.details.shown, isLarge: this.root.classList.contains("large") });
    for (const panel of this.panels) panel.arrange(layout);
  }

  #pause() {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  /**
   * The nearest solution in `direction`, among the strategies that are followed.
   * @param {1 | -1} direction
   */
  #solution(direction) {
    const found = this.#followed.flatMap((panel) => {
      const { replay } = panel;
      const taken = reached(replay.solutions, replay.step);
      // One queen may complete two solutions, a board and its mirror image, which then have the same time. So the
      // nearest solution at another time may be up to two further away.
      const near = replay.solutions.slice(Math.max(taken - 3, 0), taken + 3);
      return near.map((step) => ({ panel, time: this.clock.timeOf(replay, step) }));
    });
    return found.filter(({ time }) => direction * (time - this.time) > 0).sort((a, b) => direction * (a.time - b.time)).at(0);
  }

  /** @param {number} wanted */
  #show(wanted) {
    const { clock } = this;
    const time = (this.time = clamp(wanted, 0, this.length));
    const playing = this.isPlaying;
    for (const panel of this.panels) {
      // A screen reader can announce single steps, but cannot keep up during play.
      panel.sentence.ariaLive = playing ? "off" : "polite";
      panel.show(clock, time);
    }
    this.#showControls(playing);
    this.onMove({ unit: clock.unit, time, follow: this.follow.value, show: this.details.field }, playing);
  }

  /** @param {boolean} playing */
  #showControls(playing) {
    /** @param {string} command */
    const button = (command) => part(this.root, `[data-command="${command}"]`, HTMLElement);
    const { max, toSlider } = this.scale;
    this.slider.max = String(max);
    this.slider.value = String(toSlider(this.time));
    this.slider.ariaValueText = part(this.root, ".clock", HTMLElement).textContent = this.clock.words(this.time, this.replays);
    part(this.root, ".speed", HTMLElement).textContent = `${grouped(SPEEDS[this.speed])}/s`;
    const label = playing ? "Pause" : "Play";
    // Replacing the text under a pressed mouse button would swallow the click in some browsers.
    if (button("play").textContent !== label) button("play").textContent = label;
    button("in-step").ariaPressed = String(this.clock.unit === "queen");
    button("next-solution").ariaDisabled = String(!this.#solution(1));
    button("previous-solution").ariaDisabled = String(!this.#solution(-1));
  }
}
