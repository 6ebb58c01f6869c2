// Where the keyboard's focus goes, between the set-up and the view.

import { element } from "./controls.js";

/** Escape goes from the view to N, and from anywhere else to the view's main button. */
function crossOver() {
  const isInView = element("#stage").contains(document.activeElement) || document.activeElement === document.body;
  const targets = isInView ? ["#size", "#choices button"] : ["[data-command=play]", "#run", "#page", "#setup .done"];
  const candidates = targets.flatMap((selector) => [...document.querySelectorAll(selector)]);
  /** @type {HTMLElement | undefined} */ (candidates.find((candidate) => candidate.checkVisibility()))?.focus();
}

/**
 * Takes the focus off a control after the mouse has used it. Space and the arrow keys then go to the player, instead of
 * operating that control again. A square of a board keeps the focus, since it has keys of its own.
 */
function leaveKeysToPlayer() {
  let isByMouse = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (isByMouse = type === "pointerdown"), { capture: true });
  const controls = { click: ":not(.cells) > button, [type=checkbox], [type=radio]", change: "select" };
  for (const [type, selector] of Object.entries(controls)) {
    addEventListener(type, () => {
      const focused = document.activeElement;
      if (isByMouse && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
    });
  }
}

export function connectKeys() {
  leaveKeysToPlayer();
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") crossOver();
    // Enter presses a square. Space plays, since that is what one wants next after setting a queen.
    if (event.key === " " && event.target instanceof HTMLElement && event.target.matches(".cells > button")) {
      event.preventDefault();
      const play = document.querySelector("[data-command=play]");
      if (!(play instanceof HTMLElement && play.checkVisibility())) return;
      event.target.blur();
      play.click();
    }
  });
}
