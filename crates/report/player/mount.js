// Puts a player into a document, and connects its buttons and keys. The document needs player.html and the styles.

import { DETAILS } from "player/details.js";
import { copyOf, part } from "player/dom.js";
import { LARGEST_SMALL_BOARD } from "player/geometry.js";
import { Player } from "player/player.js";
import { switchTheme } from "player/theme.js";

/** @import { OnMove, Place } from "player/player.js" */
/** @import { Replay, Trace } from "player/replay.js" */

/** @type {Record<string, number>} How far a key scrolls the panels, as a share of their height. */
const SCROLLS = { arrowup: -0.1, arrowdown: 0.1, pageup: -0.9, pagedown: 0.9 };

/**
 * Adds a player of `trace` to `element`. It leaves the address and the document's title alone.
 * @param {HTMLElement} element
 * @param {Trace} trace
 * @param {{place?: Partial<Place>, details?: string[], speed?: number, plays?: boolean, onMove?: OnMove}} [options]
 *   `details` are those that it shows unless the place names others. `speed` and `plays` carry on from an earlier player.
 * @returns {{open: (place: Partial<Place>) => void, pause: () => void, pace: () => {speed: number, plays: boolean}, dispose: () => void}}
 */
export function mount(element, trace, { place = {}, details = Object.keys(DETAILS), speed, plays = false, onMove = () => {} } = {}) {
  const root = copyOf("player");
  describeBoard(root, trace);
  const listeners = new AbortController();
  const player = new Player(root, trace, { details, onMove }, listeners.signal);
  player.speed = speed ?? player.speed;
  describeSearches(root, player.replays);
  connect(root, player, listeners.signal);
  element.append(root);
  player.open(place);
  if (plays) player.toggle();
  return {
    open: (place) => player.open(place),
    pause: () => player.goTo(),
    pace: () => ({ speed: player.speed, plays: player.isPlaying }),
    dispose() {
      listeners.abort();
      root.remove();
    },
  };
}

/** @type {(root: HTMLElement, trace: Trace) => void} */
function describeBoard(root, { size, given, blocked, conflict, names }) {
  /** @param {string} selector */
  const find = (selector) => part(root, selector, HTMLElement);
  root.classList.toggle("large", size > LARGEST_SMALL_BOARD);
  find("h1").textContent = `${size}-Queens, step by step`;
  find(".legend-given").hidden = given.length === 0;
  find(".legend-blocked").hidden = blocked.length === 0;
  if (names) find(".legend-names").textContent = `a square is ${names.key}`;
  find(".legend-indexes").hidden = !names;
  find(".conflict").hidden = conflict === null;
  if (conflict !== null) find(".conflict").textContent = `This board has no solution: ${conflict}.`;
}

/**
 * Leaves out the keys, terms and buttons that none of the searches needs.
 * @type {(root: HTMLElement, replays: Replay[]) => void}
 */
function describeSearches(root, replays) {
  part(root, "header", HTMLElement).append(copyOf("terms"));
  const [hasTree, hasChart] = [true, false].map((backtracks) => replays.some(({ search }) => search.strategy.backtracks === backtracks));
  const needed = {
    ".legend-backtracking": replays.some((replay) => !replay.movesQueens),
    ".legend-ray, .term-cost": replays.some((replay) => replay.movesQueens),
    ".term-node, .term-dead-end": hasTree,
    "[data-command=wrong-step]": replays.some(({ search }) => search.wrong),
    "[data-command=jump]": replays.some(({ jumps }) => jumps.length > 0),
    ".follow": replays.length > 1,
  };
  for (const [selector, isNeeded] of Object.entries(needed)) {
    for (const element of root.querySelectorAll(selector)) element.toggleAttribute("hidden", !isNeeded);
  }
  if (hasChart) part(root, "[data-detail=tree]", HTMLElement).textContent = hasTree ? "Tree, chart" : "Chart";
}

/** @type {(root: HTMLElement, player: Player, signal: AbortSignal) => void} */
function connect(root, player, signal) {
  const commands = {
    "start": () => player.goTo(0),
    "back": () => player.goTo(player.time - 1),
    "play": () => player.toggle(),
    "forward": () => player.goTo(player.time + 1),
    "end": () => player.goTo(player.length),
    "previous-solution": () => player.goToSolution(-1),
    "next-solution": () => player.goToSolution(1),
    "wrong-step": () => player.goToWrongStep(),
    "jump": () => player.goToJump(),
    "in-step": () => player.switchClock(),
    "slower": () => player.changeSpeed(-1),
    "faster": () => player.changeSpeed(1),
    "theme": switchTheme,
  };
  for (const [name, command] of Object.entries(commands)) {
    part(root, `[data-command="${name}"]`, HTMLElement).addEventListener("click", command, { signal });
  }
  // A button that was clicked with the mouse gives up the focus, so that Space plays instead of pressing it again.
  root.addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  }, { signal });
  player.slider.addEventListener("input", () => player.goTo(player.scale.toTime(player.slider.valueAsNumber)), { signal });
  player.follow.addEventListener("change", () => {
    player.goTo();
    player.revealFollowed();
  }, { signal });
  document.addEventListener("keydown", (event) => pressKey(root, event), { signal });
}

/**
 * Presses the button that has the key among its `data-keys`.
 * @type {(root: HTMLElement, event: KeyboardEvent) => void}
 */
function pressKey(root, event) {
  const { target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  // Ignore keys that are typed into controls outside the player, such as a form on the same page.
  if (target !== document.body && !(target instanceof Node && root.contains(target))) return;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  // If a button or a menu was reached with Tab, Space must operate that control and not start the play.
  if (key === "space" && (target instanceof HTMLButtonElement || target instanceof HTMLSelectElement)) return;
  // The panels and their details scroll within the page, and a browser would scroll them by key only after a click on them.
  if (key in SCROLLS && target === document.body) {
    for (const box of root.querySelectorAll(".panels, .scroller")) box.scrollBy(0, SCROLLS[key] * box.clientHeight);
  }
  const pressed = [...root.querySelectorAll("button")].find(({ dataset }) => dataset.keys?.toLowerCase().split(" ").includes(key));
  if (!pressed) return;
  event.preventDefault();
  pressed.click();
}
