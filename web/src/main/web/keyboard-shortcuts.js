/** Keyboard shortcuts. They include zoom, so no action requires a mouse wheel. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Persistence} from "./persistence.js" */
/** @import {MapView} from "./map-view.js" */
/** @import {Timeline} from "./timeline.js" */
/** @import {Toolbar} from "./toolbar.js" */
import { getCellSize, hasPixels } from "./coordinates.js";
import { byId } from "./dom.js";
import { movePoints, removeSelected } from "./edit-commands.js";

const PAN_PIXELS = 80;

/** @param {{editor: EditorStore, persistence: Persistence, mapView: MapView, toolbar: Toolbar, timeline: Timeline}} parts */
export function connectKeyboardShortcuts({ editor, persistence, mapView, toolbar, timeline }) {
  /** @type {(rowDelta: number, colDelta: number) => (event: KeyboardEvent) => void} */
  const arrow = (rowDelta, colDelta) => (event) => {
    const { selected, floor } = editor;
    if (typeof selected !== "number" || !floor)
      return void mapView.map.panBy([colDelta * PAN_PIXELS, rowDelta * PAN_PIXELS]);
    const step = (hasPixels(floor) ? 1 : getCellSize(floor)) * (event.shiftKey ? 10 : 1);
    movePoints(editor, selected, rowDelta * step, colDelta * step);
  };
  /** @param {number} offset */
  const switchFloor = (offset) => () => {
    const next = editor.floors[editor.floors.findIndex(({ name }) => name === editor.view.floor) + offset];
    if (next) editor.show({ floor: next.name });
  };
  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const actions = {
    "Control+z": (event) => (event.shiftKey ? editor.redo() : editor.undo()),
    "Control+y": () => editor.redo(),
    "Control+s": () => persistence.save(),
    escape: () => (toolbar.current === "select" ? editor.select(undefined) : toolbar.use("select")),
    delete: () => removeSelected(editor),
    backspace: () => removeSelected(editor),
    arrowup: arrow(-1, 0),
    arrowdown: arrow(1, 0),
    arrowleft: arrow(0, -1),
    arrowright: arrow(0, 1),
    pageup: switchFloor(-1),
    pagedown: switchFloor(1),
    "+": () => mapView.map.zoomIn(),
    "=": () => mapView.map.zoomIn(),
    "-": () => mapView.map.zoomOut(),
    0: () => mapView.fit(),
    p: () => timeline.toggle(),
  };
  addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    const name = (isCommand ? "Control+" : "") + event.key.toLowerCase();
    const field = /** @type {HTMLElement} */ (event.target);
    if (byId("dialog", HTMLDialogElement).open || event.altKey) return;
    if (field.matches("input:not([type=checkbox]), select")) {
      if (!["Control+s", "escape"].includes(name)) return;
      // Blurring the field commits its value.
      field.blur();
    }
    if (Object.hasOwn(actions, name)) actions[name](event);
    else if (isCommand || !toolbar.useShortcut(name)) return;
    event.preventDefault();
  });
}
