// Shares the player's room among its panels. panel.css lays each one out by what is decided here.

/** The narrowest panel, in rem. Four of them fit a laptop's screen, even beside the workbench's set-up. */
const NARROWEST = 16;
/** A panel that is narrower than this has no room for its counters beside its board. */
const ROOM_FOR_COUNTERS = 24;
/** With less height than this, as on a phone that lies on its side, one panel fills the screen. */
const LOWEST = 22;

/**
 * In `narrow` and `tall` the words stand above the board, and the details below it, except that `tall` has the counters
 * beside it. In `wide` both stand beside the board.
 * @typedef {"narrow" | "tall" | "wide"} Layout
 */

/**
 * Sets the number of columns and the room of one panel, and returns the panels' layout.
 * @param {HTMLElement} panels
 * @param {{details: string[], isLarge: boolean}} contents
 */
export function arrange(panels, { details, isLarge }) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  // These sizes include any scroll bar, so that the bar's coming cannot change the layout that has caused it.
  const [room, height] = [panels.offsetWidth / rem, panels.offsetHeight / rem];
  const most = height < LOWEST ? 1 : Math.max(Math.floor(room / NARROWEST), 1);
  const rows = Math.ceil(panels.childElementCount / most);
  const columns = Math.ceil(panels.childElementCount / rows);
  const width = room / columns;
  // A squarish panel has its details beside the board, unless they include code, whose lines need the whole width.
  const aspect = details.length > 0 && (isLarge || !details.includes("code")) ? 0.8 : 1.5;
  const isWide = width > 2 * NARROWEST && width > aspect * height;
  const layout = isWide ? "wide" : width < ROOM_FOR_COUNTERS || isLarge ? "narrow" : "tall";
  panels.dataset.layout = layout;
  panels.classList.toggle("in-rows", rows > 1);
  panels.style.cssText = `--columns: ${columns}; --width: ${width}rem; --height: ${height}rem`;
  return layout;
}
