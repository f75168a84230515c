/** The editable scenario: positioned items, and all other keys as settings. The server does all parsing. */
/** @import {Entry, State, Tree, Value} from "./types.js" */
import { ELEMENT_TYPES, findElementType } from "./element-types.js";
import { expandFloor, listFloorNames } from "./floors.js";
import { encodeKey, hasFields, isGiven } from "./values.js";

/**
 * @typedef {{floor: string, numbers: string[]}} Point In the file's coordinates, which may be X and Y.
 *
 * @typedef {object} Item
 * @property {string} kind
 * @property {Point[]} points Empty if it is invalid or has no position, as with `edge` exits.
 * @property {"points" | "line" | "polygon"} shape With "points", two are the corners of a rectangle or the ends of a link.
 * @property {Tree} fields
 * @property {Value} [value] An entry without keys, as it was read. Whatever changes `points` deletes it.
 * @property {string} [ownerFloor] The floor under which an outline is written.
 *
 * @typedef {object} Scenario
 * @property {Tree} settings The tree as it was loaded, with later changes to keys that have no items.
 * @property {Item[]} items
 * @property {Record<string, string>} loadedItems The JSON of each kind's items when they were loaded.
 * @property {string} base The version of the file that it was derived from.
 * @property {number} origin The server's revision that it was loaded from.
 */

const POSITION_KEYS = ["at", "from", "to", "along", "polygon"];

/**
 * @param {State} state
 * @returns {Scenario}
 */
export function createScenario({ tree, entries, base, revision }) {
  const items = entries.map(createItem);
  const loadedItems = Object.fromEntries(
    Object.keys(ELEMENT_TYPES).map((kind) => [kind, JSON.stringify(items.filter((item) => item.kind === kind))]),
  );
  return { settings: tree, items, loadedItems, base, origin: revision };
}

/**
 * A key whose items are unchanged is written exactly as it was read.
 *
 * @param {Scenario} scenario
 * @returns {Tree}
 */
export function toTree({ settings, items, loadedItems }) {
  const tree = structuredClone(settings);
  for (const [kind, { key }] of Object.entries(ELEMENT_TYPES)) {
    const itemsOfKind = items.filter((item) => item.kind === kind);
    if (JSON.stringify(itemsOfKind) === loadedItems[kind]) continue;
    if (kind === "start") delete tree.from;
    if (kind === "outline") {
      writeOutlines(tree, itemsOfKind);
    } else if (itemsOfKind.length === 0) {
      delete tree[key];
    } else if (kind === "room") {
      tree[key] = Object.fromEntries(
        itemsOfKind.map(({ fields: { name, ...fields }, ...room }) => [
          encodeKey(String(name)),
          writeItem({ ...room, fields }),
        ]),
      );
    } else {
      tree[key] = kind === "start" ? writeItem(itemsOfKind[0]) : itemsOfKind.map(writeItem);
    }
  }
  return tree;
}

/**
 * @param {Entry} entry
 * @returns {Item}
 */
function createItem({ key, name, value, positions, ownerFloor }) {
  const kind = findElementType(key);
  const points = positions.map(([floor, ...numbers]) => ({
    floor: floor || (ownerFloor ?? ""),
    numbers: numbers.map(String),
  }));
  const given = hasFields(value) ? value : {};
  const fields = Object.entries(given).filter(([field]) => points.length === 0 || !POSITION_KEYS.includes(field));
  return {
    kind,
    points,
    shape: kind === "outline" || isGiven(given.polygon) ? "polygon" : isGiven(given.along) ? "line" : "points",
    fields: { ...Object.fromEntries(fields), ...(kind === "room" && { name }) },
    ...(!hasFields(value) && { value }),
    ...(ownerFloor !== null && { ownerFloor }),
  };
}

/**
 * @param {Tree} tree
 * @param {Item[]} outlines
 */
function writeOutlines(tree, outlines) {
  for (const floor of listFloorNames(tree)) delete expandFloor(tree, floor).outline;
  delete tree.outline;
  for (const { ownerFloor, points, value, fields } of outlines) {
    const positions = points.map((point) => (point.floor === ownerFloor ? point.numbers : writePoint(point)));
    expandFloor(tree, ownerFloor ?? "").outline = value ?? (points.length > 0 ? positions : fields);
  }
}

/** @param {Point} point */
function writePoint({ floor, numbers }) {
  return floor ? [floor, ...numbers] : numbers;
}

/**
 * @param {Item} item
 * @returns {Value}
 */
function writeItem({ kind, points, shape, fields, value }) {
  const positions = points.map(writePoint);
  const hasNoFields = Object.keys(fields).length === 0;
  const shortForm = value ?? (positions.length === 1 && shape === "points" ? positions[0] : undefined);
  if (hasNoFields && shortForm !== undefined) return shortForm;
  if (positions.length === 0) return value === undefined ? fields : { at: value, ...fields };
  /** @type {Tree} */
  const area =
    shape === "points"
      ? { [kind === "link" ? "from" : "at"]: positions[0], ...(positions[1] && { to: positions[1] }) }
      : { [shape === "line" ? "along" : "polygon"]: positions };
  return { ...(fields.name && { name: fields.name }), ...area, ...fields };
}
