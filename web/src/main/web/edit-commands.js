/** Edit commands shared by the mouse, the keyboard and the forms. Each is one undo step. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Item, Scenario} from "./scenario.js" */
/** @import {DetectedDoor, MapPoint, Position, RoomArea, Tree} from "./types.js" */
import { getJson } from "./api-client.js";
import { snapToFloor, toMapPoint } from "./coordinates.js";
import { ELEMENT_TYPES } from "./element-types.js";
import { decodeKey, encodeKey, hasFields, toText } from "./values.js";

/**
 * @param {EditorStore} editor
 * @param {string} kind
 * @param {MapPoint[]} mapPoints
 * @param {Tree} [fields]
 * @param {boolean} [isPolygon]
 * @returns {Item}
 */
export function createItemAt(editor, kind, mapPoints, fields = {}, isPolygon = false) {
  const isLine = mapPoints.length > 1 && !isPolygon && kind !== "link";
  const width = isLine && editor.floor?.hasScale ? ELEMENT_TYPES[kind].width : undefined;
  const name = "name" in ELEMENT_TYPES[kind].fields ? findUnusedName(editor, ELEMENT_TYPES[kind].label) : undefined;
  const points = mapPoints.map((mapPoint) => editor.coordinates.point(mapPoint));
  const shape = isPolygon ? "polygon" : isLine ? "line" : "points";
  return {
    kind,
    points,
    shape,
    fields: { ...(name && { name }), ...(width && { width }), ...fields },
    ...(kind === "outline" && mapPoints[0].floor && { ownerFloor: mapPoints[0].floor }),
  };
}

/**
 * Moves a mark that needs floor off any ink. The ends of a link are moved one by one, and those of an exit together.
 *
 * @param {string} kind
 * @param {MapPoint[]} mapPoints
 * @returns {Promise<MapPoint[]>}
 */
export async function moveOffInk(kind, mapPoints) {
  const [{ floor, row, col }, last] = mapPoints;
  if (!ELEMENT_TYPES[kind].needsFloor || mapPoints.length > 2) return mapPoints;
  if (kind === "link" && last) return (await Promise.all(mapPoints.map((end) => moveOffInk(kind, [end])))).flat();
  const query = {
    floor,
    row,
    col,
    ...(last && { "last-row": last.row, "last-col": last.col }),
    ...(kind === "ignore" && { ink: "" }),
  };
  /** @type {{positions: Position[]} | undefined} */
  const snapped = await getJson("snap", query);
  return snapped?.positions.map(toMapPoint) ?? mapPoints;
}

/**
 * Moves the item at `index` off any ink, as part of the last edit.
 *
 * @param {EditorStore} editor
 * @param {number} index
 */
export async function settleOnFloor(editor, index) {
  const { scenario, coordinates } = editor;
  const { kind, points, shape } = scenario.items[index];
  if (points.length > 1 && shape !== "line" && kind !== "link") return;
  const mapPoints = points.map((point) => coordinates.mapPoint(point));
  const snapped = await moveOffInk(kind, mapPoints);
  if (scenario !== editor.scenario || JSON.stringify(snapped) === JSON.stringify(mapPoints)) return;
  editor.edit(({ items }) => (items[index].points = snapped.map((mapPoint) => coordinates.point(mapPoint))));
  editor.undoStack.pop();
}

/**
 * Adds an entry that is only the name of a door or a room.
 *
 * @param {EditorStore} editor
 * @param {string} kind
 * @param {string} name
 */
export function addNamedItem(editor, kind, name) {
  addItems(editor, { kind, points: [], shape: "points", fields: {}, value: name });
}

/**
 * Appends `items` and selects the last one.
 *
 * @param {EditorStore} editor
 * @param {Item[]} items
 */
export function addItems(editor, ...items) {
  editor.edit((scenario) => {
    scenario.items = [...scenario.items.filter((item) => !isReplacedBy(item, items[0])), ...items];
  });
  editor.select(editor.scenario.items.length - 1);
}

/**
 * Gives the item at `index` the points and the shape of `drawn`.
 *
 * @param {EditorStore} editor
 * @param {number} index
 * @param {Item} drawn
 */
export function redrawItem(editor, index, { points, shape }) {
  editor.edit(({ items }) => {
    const item = Object.assign(items[index], { points, shape });
    delete item.value;
    if (shape !== "line") delete item.fields.width;
  });
  editor.select(index);
}

/**
 * @param {EditorStore} editor
 * @param {number} index
 * @param {number} rowDelta
 * @param {number} colDelta
 * @param {number} [pointIndex] The point to move; all of them if omitted.
 */
export function movePoints(editor, index, rowDelta, colDelta, pointIndex) {
  const { coordinates } = editor;
  if (editor.scenario.items[index].points.length === 0) return;
  editor.edit(({ items }) => {
    delete items[index].value;
    items[index].points = items[index].points.map((point, i) =>
      (pointIndex ?? i) === i
        ? coordinates.point(translatePoint(editor, coordinates.mapPoint(point), rowDelta, colDelta))
        : point,
    );
  });
}

/**
 * Moves a detected door by covering it with a wall and adding an explicit door.
 *
 * @param {EditorStore} editor
 * @param {DetectedDoor} door
 * @param {number} rowDelta
 * @param {number} colDelta
 */
export function moveDetectedDoor(editor, door, rowDelta, colDelta) {
  const ends = door.ends.map((end) => translatePoint(editor, toMapPoint(end), rowDelta, colDelta));
  addItems(editor, createWallOver(editor, door), createItemAt(editor, "door", ends));
}

/**
 * Detected doors are renumbered when the drawing changes, so a referenced one becomes an explicit, named door.
 *
 * @param {EditorStore} editor
 * @param {MapPoint} mapPoint
 * @param {string} numberedName
 * @param {Tree} [fields] Keys for the new door, and `closed` to close it. It also stays closed if `numberedName` is.
 */
export function nameDetectedDoor(editor, mapPoint, numberedName, { closed, ...fields } = {}) {
  const closes = Boolean(closed) || isClosed(editor.scenario, numberedName);
  const door = createItemAt(editor, "door", [mapPoint], fields);
  editor.edit((scenario) => {
    scenario.items.push(door);
    setClosed(scenario, numberedName, false);
    setClosed(scenario, String(door.fields.name), closes);
  });
  editor.select(editor.scenario.items.indexOf(door));
}

/**
 * Selects the item of `room` or, if it has none, the room itself.
 *
 * @param {EditorStore} editor
 * @param {RoomArea} room
 */
export function selectRoom(editor, room) {
  const index = editor.scenario.items.findIndex(({ kind, fields }) => kind === "room" && fields.name === room.name);
  editor.select(index >= 0 ? index : room);
}

/**
 * Creates the item for a room that has none. A model's room is referenced by its name. A drawing's rooms are renumbered when
 * it changes, so one of those gets a position and a new name.
 *
 * @param {EditorStore} editor
 * @param {RoomArea} room
 * @param {Tree} fields
 * @returns {Item}
 */
export function createRoomItem(editor, { name, at, isInModel }, fields) {
  return isInModel
    ? { kind: "room", points: [], shape: "points", fields: { name, ...fields } }
    : createItemAt(editor, "room", [toMapPoint(at)], fields);
}

/**
 * A detected door or room is returned as an equivalent item, which is not in the scenario.
 *
 * @param {EditorStore} editor
 * @returns {Item | undefined}
 */
export function getSelectedItem(editor) {
  const { selected, scenario } = editor;
  if (typeof selected === "number") return scenario.items[selected];
  if (typeof selected === "object") return createRoomItem(editor, selected, { name: selected.name });
  const door = getSelectedDetectedDoor(editor);
  return door && createItemAt(editor, "door", [toMapPoint(door.at)], { name: door.name });
}

/** @param {EditorStore} editor */
export function removeSelected(editor) {
  const detected = getSelectedDetectedDoor(editor);
  if (detected) addItems(editor, createWallOver(editor, detected));
  else if (typeof editor.selected === "number") removeItems(editor, [editor.selected]);
}

/**
 * @param {EditorStore} editor
 * @param {number[]} indexes
 */
export function removeItems(editor, indexes) {
  editor.edit((scenario) => {
    const names = indexes.map((index) => toText(scenario.items[index].fields.name)).filter(Boolean);
    scenario.items = scenario.items.filter((_item, index) => !indexes.includes(index));
    for (const name of names) {
      if (!scenario.items.some(({ fields }) => fields.name === name)) setClosed(scenario, name, false);
    }
  });
}

/**
 * @param {Scenario} scenario
 * @param {string} name
 */
export function isClosed({ items }, name) {
  return items.some(({ kind, value }) => kind === "closed" && value === name);
}

/**
 * @param {Scenario} scenario
 * @param {string} name
 * @param {boolean} closes
 */
export function setClosed(scenario, name, closes) {
  scenario.items = scenario.items.filter(({ kind, value }) => kind !== "closed" || value !== name);
  if (closes) scenario.items.push({ kind: "closed", points: [], shape: "points", fields: {}, value: name });
}

/**
 * Sets `tree[key]`, or deletes it if `value` is empty.
 *
 * @param {Tree} tree
 * @param {string} key
 * @param {string} value
 */
export function setOrDelete(tree, key, value) {
  if (value) tree[key] = value;
  else delete tree[key];
}

/** @param {Tree} settings */
export function formatLegend({ legend }) {
  return hasFields(legend)
    ? Object.entries(legend)
        .map(([key, meaning]) => `${decodeKey(key)}=${toText(meaning)}`)
        .join(",")
    : toText(legend);
}

/**
 * @param {Tree} settings
 * @param {string} entry As KEY=MEANING, for a key that the legend does not have yet.
 */
export function addLegendEntry(settings, entry) {
  const { legend } = settings;
  const separator = entry.lastIndexOf("=");
  settings.legend = hasFields(legend)
    ? { ...legend, [encodeKey(entry.slice(0, separator))]: entry.slice(separator + 1) }
    : [toText(legend), entry].filter(Boolean).join(",");
}

/** @param {EditorStore} editor */
export function getSelectedDetectedDoor(editor) {
  return editor.answer?.marks.doors.find(({ name }) => name === editor.selected);
}

/**
 * A scenario has one start, and each floor one outline.
 *
 * @param {Item} item
 * @param {Item} added
 */
function isReplacedBy(item, added) {
  const isSameFloor = (item.points[0]?.floor ?? item.ownerFloor ?? "") === added.points[0]?.floor;
  return item.kind === added.kind && (added.kind === "start" || (added.kind === "outline" && isSameFloor));
}

/**
 * @param {EditorStore} editor
 * @param {DetectedDoor} door
 */
function createWallOver(editor, door) {
  const width = editor.answer?.cellSize
    ? (2 * door.thickness).toPrecision(2)
    : String(2 * Math.round(door.thickness) - 2);
  return createItemAt(editor, "wall", door.ends.map(toMapPoint), { width });
}

/**
 * @param {EditorStore} editor
 * @param {MapPoint} mapPoint
 * @param {number} rowDelta
 * @param {number} colDelta
 */
function translatePoint(editor, mapPoint, rowDelta, colDelta) {
  const floor = editor.floors.find(({ name }) => name === mapPoint.floor);
  return floor ? snapToFloor(floor, mapPoint.row + rowDelta, mapPoint.col + colDelta) : mapPoint;
}

/**
 * @param {EditorStore} editor
 * @param {string} label
 */
function findUnusedName(editor, label) {
  const usedNames = new Set(editor.scenario.items.map(({ fields }) => fields.name));
  let count = 1;
  while (usedNames.has(`${label} ${count}`)) count++;
  return `${label} ${count}`;
}
