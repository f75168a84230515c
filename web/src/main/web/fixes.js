/** The buttons that resolve a finding, derived from its `fixes` and never from its text. */
/** @import {Actions} from "./dom.js" */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Toolbar} from "./toolbar.js" */
/** @import {Areas, Finding, Fix, MapPoint} from "./types.js" */
import { getJson } from "./api-client.js";
import { snapToFloor, toMapPoint } from "./coordinates.js";
import { addItems, addLegendEntry, addNamedItem, createItemAt, nameDetectedDoor } from "./edit-commands.js";
import { getFloorSetting, isFloorKey, listFloorNames, setFloorSetting } from "./floors.js";
import { isGiven, toList } from "./values.js";

/** @type {Record<string, [label: string, tool: string]>} */
const TOOL_ACTIONS = {
  "add-exit": ["Mark an exit", "exit"],
  "add-door": ["Add a door", "door"],
  "add-wall": ["Add a wall", "wall"],
  "add-opening": ["Add an opening", "opening"],
  "add-outline": ["Draw the outline", "outline"],
  "set-scale": ["Set the scale", "scale"],
};

/** @type {Record<string, [label: string, kind: string]>} For an area whose outline is known. */
const COVER_ACTIONS = {
  "add-opening": ["It is floor", "opening"],
  "add-wall": ["It is wall", "wall"],
};

/** @type {Record<string, (value: string) => string>} */
const OPTION_LABELS = {
  "allow-cut-off": () => "Excuse small pockets",
  drawing: () => "Find the doors",
  accept: () => "Accept it",
  legend: (value) => `It is ${value.slice(value.lastIndexOf("=") + 1)}`,
};

/**
 * @param {EditorStore} editor
 * @param {Toolbar} toolbar
 * @param {Finding} finding
 * @returns {Actions}
 */
export function createFixActions(editor, toolbar, finding) {
  const mapPoint = finding.cell ? toMapPoint(finding.cell) : undefined;
  /** @type {(tool: string, replacedIndex?: number) => void} */
  const useTool = (tool, replacedIndex) => {
    if (mapPoint) editor.show({ floor: mapPoint.floor });
    toolbar.use(tool, replacedIndex);
  };
  /** @type {(fix: Fix) => [label: string, onClick: () => unknown] | undefined} */
  const createAction = ({ action, option, value = "" }) => {
    if (finding.kind === "unjudged-area" && mapPoint && Object.hasOwn(COVER_ACTIONS, action)) {
      const [label, kind] = COVER_ACTIONS[action];
      return [label, () => coverArea(editor, kind, mapPoint)];
    }
    if (action === "ignore" && finding.kind === "unjudged-area" && finding.name) {
      const { name } = finding;
      return ["Ignore it", () => addNamedItem(editor, "ignore", name)];
    }
    if (Object.hasOwn(TOOL_ACTIONS, action)) {
      const [label, tool] = TOOL_ACTIONS[action];
      return [label, () => useTool(tool)];
    }
    if (action === "set-option" && option) {
      const label = OPTION_LABELS[option]?.(value) ?? `Set ${option} to ${value}`;
      return [label, () => setOption(editor, option, value, mapPoint?.floor)];
    }
    if (action === "redraw-exit") {
      return ["Redraw the exit", () => useTool("exit", findExitIndex(editor, finding.name, mapPoint))];
    }
    if (action === "ignore" && mapPoint)
      return ["Ignore it", () => addItems(editor, createItemAt(editor, "ignore", [mapPoint]))];
    if (action === "name-door" && mapPoint) {
      return ["Name the door", () => nameDetectedDoor(editor, mapPoint, finding.name ?? "")];
    }
    return undefined;
  };
  return Object.fromEntries((finding.fixes ?? []).map(createAction).filter((action) => action !== undefined));
}

/**
 * Covers the unjudged area at `mapPoint` with a polygon.
 *
 * @param {EditorStore} editor
 * @param {string} kind
 * @param {MapPoint} mapPoint
 */
async function coverArea(editor, kind, mapPoint) {
  /** @type {Areas | undefined} */
  const areas = await getJson("areas", { floor: mapPoint.floor });
  const area = areas?.unjudged.find(({ at }) => JSON.stringify(toMapPoint(at)) === JSON.stringify(mapPoint));
  const floor = editor.floors.find(({ name }) => name === mapPoint.floor);
  if (area && floor)
    addItems(
      editor,
      createItemAt(
        editor,
        kind,
        area.polygon.map(([row, col]) => snapToFloor(floor, row, col)),
        {},
        true,
      ),
    );
}

/**
 * A key of a map is set for the finding's floor, if it has one; otherwise for the building and each floor that overrides it.
 *
 * @param {EditorStore} editor
 * @param {string} option
 * @param {string} value
 * @param {string | undefined} floor
 */
function setOption(editor, option, value, floor) {
  editor.edit(({ settings }) => {
    if (option === "legend") return addLegendEntry(settings, value);
    if (isFloorKey(option) && floor !== undefined) return setFloorSetting(settings, floor, option, value);
    settings[option] = option === "accept" ? [...toList(settings.accept), value] : value;
    for (const name of listFloorNames(settings)) {
      const effective = getFloorSetting(settings, name, option);
      if (isGiven(effective) && effective !== settings[option]) setFloorSetting(settings, name, option, value);
    }
  });
}

/**
 * Finds an exit of the scenario by `name` or, if it has none of its own, as the one whose bounding box contains `mapPoint`.
 *
 * @param {EditorStore} editor
 * @param {string | undefined} name
 * @param {MapPoint | undefined} mapPoint
 */
function findExitIndex({ scenario: { items }, coordinates }, name, mapPoint) {
  const byName = items.findIndex(({ kind, fields }) => kind === "exit" && name !== undefined && fields.name === name);
  if (byName >= 0 || !mapPoint) return byName;
  return items.findIndex(({ kind, points }) => {
    const corners = points.map((point) => coordinates.mapPoint(point)).filter(({ floor }) => floor === mapPoint.floor);
    /** @param {"row" | "col"} axis */
    const spans = (axis) =>
      corners.some((corner) => corner[axis] <= mapPoint[axis] + 1) &&
      corners.some((corner) => corner[axis] >= mapPoint[axis] - 1);
    return kind === "exit" && spans("row") && spans("col");
  });
}
