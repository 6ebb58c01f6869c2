// Every test in one process, so that the browser starts once.

import "./explaining.test.js";
import "./keyboard.test.js";
import "./local.test.js";
import "./names.test.js";
import "./player.test.js";
import "./program.test.js";
import "./race.test.js";
import "./screen.test.js";
import "./settings.test.js";
import "./state.test.js";
import "./tree.test.js";
import "./workbench.test.js";
