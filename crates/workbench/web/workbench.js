// The workbench: it holds the set-up, keeps the address in step with it, and shows it in one of the views.

import { writeHash } from "player/address.js";
import { restoreTheme } from "player/theme.js";
import { element } from "./controls.js";
import { Frame } from "./frame.js";
import { connectKeys } from "./keys.js";
import { watchServer } from "./server.js";
import { Count } from "./setup/count.js";
import { Editor } from "./setup/editor.js";
import { Picker } from "./setup/picker.js";
import { boardQuery, hashOf, readSetup } from "./setup/setup.js";
import { canFollow, resized } from "./setup/words.js";
import { RaceView } from "./views/race.js";
import { SolutionsView } from "./views/solutions.js";
import { WatchView } from "./views/watch.js";

/** @import { Change } from "./setup/setup.js" */

class Workbench {
  #setup = readSetup().setup;

  constructor() {
    /** @type {Change} */
    const change = (changes) => this.#change(changes);
    this.frame = new Frame(change, () => this.#showCount());
    this.editor = new Editor(change);
    this.count = new Count(() => this.views.solutions.showPosition());
    this.picker = new Picker(change);
    this.views = {
      watch: new WatchView(change, this.picker, (place, isPlaying) => {
        this.#setup = { ...this.#setup, place };
        writeHash(hashOf(this.#setup), { canWait: isPlaying });
      }),
      race: new RaceView(change, this.picker),
      solutions: new SolutionsView(change, this.count),
    };
  }

  /** Shows what the address holds. */
  open() {
    const { setup, ignored } = readSetup();
    this.#setup = setup;
    element("#ignored").textContent = ignored.length > 0 ? `Part of the address was ignored. ${ignored.join(" ")}` : "";
    this.show();
  }

  show() {
    const setup = this.#setup;
    for (const part of [this.frame, this.editor, this.picker]) part.show(setup);
    this.#showCount();
    for (const [name, view] of Object.entries(this.views)) {
      view.root.hidden = name !== setup.view;
      if (view.root.hidden) view.leave();
      else view.show(setup);
    }
  }

  /** Stops all work. */
  leave() {
    for (const owner of [this.count, ...Object.values(this.views)]) owner.leave();
  }

  /** Counts the solutions only while their number can be seen, since a count may keep the server busy for seconds. */
  #showCount() {
    if (this.frame.pane === "editor" || this.#setup.view === "solutions") this.count.show(this.#setup);
    else this.count.leave();
  }

  /** @type {Change} */
  #change(changes) {
    const old = this.#setup;
    const setup = { ...old, ...changes };
    const isNewBoard = JSON.stringify(boardQuery({ ...setup, squares: old.squares })) !== JSON.stringify(boardQuery(old));
    if (isNewBoard) setup.page = 1;
    if (isNewBoard || setup.seed !== old.seed) setup.place = { ...old.place, time: 0 };
    if (setup.size !== old.size) setup.strategies = setup.strategies.map((word) => resized(word, setup.size));
    if (!canFollow(setup.strategies, setup.place.follow)) setup.place = { ...setup.place, follow: "" };
    this.#setup = setup;
    element("#ignored").textContent = "";
    writeHash(hashOf(setup), { isNewEntry: true });
    this.show();
  }
}

restoreTheme();
connectKeys();
const workbench = new Workbench();
workbench.open();
watchServer(() => workbench.show());
addEventListener("hashchange", () => workbench.open());
// A browser may keep a page alive for its Back button, with its connections open. So stop the jobs on leaving, and
// start them again on return.
addEventListener("pagehide", () => workbench.leave());
addEventListener("pageshow", ({ persisted }) => persisted && workbench.show());
