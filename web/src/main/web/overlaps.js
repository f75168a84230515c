/** Warns when the selected wall crosses a given door or opening, since those overrule walls. */
/** @import {EditorStore} from "./editor-store.js" */
import { coalesceCalls, post } from "./api-client.js";
import { hideWarning, showWarning } from "./dom.js";
import { removeItems } from "./edit-commands.js";
import { ELEMENT_TYPES, findElementType } from "./element-types.js";
import { toText } from "./values.js";

/** @param {EditorStore} editor */
export function connectWallOverlaps(editor) {
  let message = "";
  const checkSelectedWall = coalesceCalls(async () => {
    const { scenario, selected, tree } = editor;
    /** @param {string} kind */
    const listItems = (kind) => scenario.items.filter((item) => item.kind === kind);
    const wall = listItems("wall").indexOf(scenario.items[Number(selected)]);
    if (wall < 0 || listItems("door").length + listItems("opening").length === 0) return;
    /** @type {{overlaps?: {key: string, index: number}[]}} The verdict panel reports any error. */
    const { overlaps = [] } = await post("overlaps", { tree, wall }).then(
      (response) => response.json(),
      () => ({}),
    );
    if (overlaps.length === 0 || scenario !== editor.scenario) return;
    const items = overlaps.map(({ key, index }) => listItems(findElementType(key))[index]);
    const names = items
      .map(({ kind, fields }) => toText(fields.name) || `the ${ELEMENT_TYPES[kind].label.toLowerCase()}`)
      .join(", ");
    message = `The wall has no effect where it crosses ${names}: doors and openings overrule walls.`;
    const indexes = items.map((item) => scenario.items.indexOf(item));
    showWarning(message, {
      [`Delete ${names}`]: () => removeItems(editor, indexes),
      "Keep it open": () => hideWarning(message),
    });
  });
  editor.on(["scenario"], () => hideWarning(message));
  editor.on(["edit", "selection"], checkSelectedWall);
}
