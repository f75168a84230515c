/** The dialogs that add, rename, reorder and remove floors. */

/** @import {EditorStore} from "./editor-store.js" */
import { upload } from "./api-client.js";
import { byId, createButtons, createElement, createLabel, showDialog } from "./dom.js";
import { addFloor, arrangeFloors, listFloorNames } from "./floors.js";
import { normalizeInput } from "./values.js";

const DUPLICATE_NAME = "Each floor needs a name of its own.";

/** @param {string} value */
function createNameInput(value) {
  return createElement("input", {
    value,
    required: true,
    pattern: "[^:=]*[^\\s:=][^:=]*",
    title: "A name without : or =",
    ariaLabel: "Name",
  });
}

/**
 * @param {EditorStore} editor
 * @param {File} file
 */
export async function askToAddFloor(editor, file) {
  const input = createNameInput(`Floor ${editor.floors.length + 1}`);
  const note = `A copy of ${file.name} goes beside the scenario. It takes no scale and no hazard from another floor.`;
  const validate = () =>
    listFloorNames(editor.scenario.settings).includes(normalizeInput(input.value)) ? DUPLICATE_NAME : "";
  if (!(await showDialog("Add a floor", [note, createLabel("Name", input)], ["Add"], validate))) return;
  const name = normalizeInput(input.value);
  const uploadedName = await upload(file);
  editor.edit((scenario) => addFloor(scenario, name, uploadedName));
  await editor.refresh();
  if (editor.floors.some((floor) => floor.name === name)) editor.show({ floor: name });
}

/** @param {EditorStore} editor */
export function connectFloorList(editor) {
  editor.on(["scenario", "answer"], () => {
    byId("arrange-floors").hidden = listFloorNames(editor.scenario.settings).length === 0;
    byId("add-floor-button").hidden = Boolean(editor.answer?.isModel);
  });
  byId("arrange-floors").onclick = () => askToArrangeFloors(editor);
}

/** @param {EditorStore} editor */
async function askToArrangeFloors(editor) {
  const list = createElement("div", { className: "floor-list" });
  for (const name of listFloorNames(editor.scenario.settings)) {
    const row = createElement("div", {}, Object.assign(createNameInput(name), { name }));
    row.append(
      createButtons({
        Up: () => row.previousElementSibling?.before(row),
        Down: () => row.nextElementSibling?.after(row),
        Remove: () => list.childElementCount > 1 && row.remove(),
      }),
    );
    list.append(row);
  }
  /** @returns {[string, string][]} */
  const readNames = () => [...list.querySelectorAll("input")].map(({ name, value }) => [name, normalizeInput(value)]);
  const validate = () =>
    new Set(readNames().map(([, name]) => name)).size < list.childElementCount ? DUPLICATE_NAME : "";
  const note = "Removing a floor also removes its marks and its links. Its file stays, and Undo brings it back.";
  if (!(await showDialog("Floors", [list, note], ["Apply"], validate))) return;
  const names = new Map(readNames());
  editor.view.floor = names.get(editor.view.floor) ?? "";
  editor.edit((scenario) => arrangeFloors(scenario, names));
}
