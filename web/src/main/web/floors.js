/** The settings that each floor of a building may have for itself. */
/** @import {Scenario} from "./scenario.js" */
/** @import {Tree} from "./types.js" */
import { decodeKey, encodeKey, hasFields, isGiven, toList } from "./values.js";

/** Keys that describe one particular map. The keys of a group are alternatives: a floor that has one inherits none. */
const MAP_KEY_GROUPS = [
  ["cell-size", "scale"],
  ["drawing"],
  ["page"],
  ["layers"],
  ["wall-thickness"],
  ["threshold"],
  ["hazard"],
  ["elevation"],
];

/** @param {string} key */
export function isFloorKey(key) {
  return MAP_KEY_GROUPS.flat().includes(key);
}

/**
 * Adds a floor, after making a scenario of one map a building. The new floor inherits no key of another floor's map.
 *
 * @param {Scenario} scenario
 * @param {string} name
 * @param {string} file
 */
export function addFloor(scenario, name, file) {
  if (!hasFields(scenario.settings.floors)) convertToBuilding(scenario, name === "Ground" ? "Other" : "Ground");
  const { settings } = scenario;
  const floors = /** @type {Tree} */ (settings.floors);
  const firstFloor = listFloorNames(settings)[0];
  for (const item of scenario.items) {
    if (item.kind === "outline") item.ownerFloor ??= item.points[0]?.floor || firstFloor;
    for (const point of item.points.filter(({ floor }) => !floor)) {
      point.floor = firstFloor;
      delete item.value;
    }
  }
  for (const keys of MAP_KEY_GROUPS) moveKeysToFloors(settings, keys);
  settings.floors = { ...floors, [encodeKey(name)]: file };
}

/**
 * The value of `key` that applies to `floor`: its own, or else the building's.
 *
 * @param {Tree} settings
 * @param {string} floor
 * @param {string} key
 */
export function getFloorSetting(settings, floor, key) {
  const own = findFloorEntry(settings, floor)?.value;
  return hasFields(own) && getKeyGroup(key).some((other) => isGiven(own[other])) ? own[key] : settings[key];
}

/**
 * Changes `key` for `floor` and for no other. An empty `value` removes it.
 *
 * @param {Tree} settings
 * @param {string} floor
 * @param {string} key
 * @param {string} value
 */
export function setFloorSetting(settings, floor, key, value) {
  const keys = getKeyGroup(key);
  if (!value && findFloorEntry(settings, floor)) moveKeysToFloors(settings, keys);
  const own = expandFloor(settings, floor);
  for (const other of keys.filter((other) => (other === key) !== Boolean(value))) delete own[other];
  if (value) own[key] = value;
}

/**
 * Returns the keys of `floor`, after expanding its short form if need be; `settings` itself if there is no such floor.
 *
 * @param {Tree} settings
 * @param {string} floor
 * @returns {Tree}
 */
export function expandFloor(settings, floor) {
  const entry = findFloorEntry(settings, floor);
  if (!entry) return settings;
  return (entry.floors[entry.key] = hasFields(entry.value) ? entry.value : { map: entry.value });
}

/** @param {Tree} settings */
export function listFloorNames({ floors }) {
  return hasFields(floors) ? Object.keys(floors).map((key) => decodeKey(key).trim()) : [];
}

/**
 * @param {Tree} settings
 * @param {string} floor
 */
function findFloorEntry(settings, floor) {
  const { floors } = settings;
  if (!hasFields(floors)) return undefined;
  const key = Object.keys(floors)[listFloorNames(settings).indexOf(floor)];
  return key === undefined ? undefined : { floors, key, value: floors[key] };
}

/** @param {string} key */
function getKeyGroup(key) {
  return MAP_KEY_GROUPS.find((keys) => keys.includes(key)) ?? [key];
}

/**
 * @param {Scenario} scenario
 * @param {string} floorName
 */
function convertToBuilding(scenario, floorName) {
  scenario.settings = Object.fromEntries(
    Object.entries(scenario.settings)
      .filter(([key]) => key !== "floors")
      .map(([key, value]) => (key === "map" ? ["floors", { [floorName]: value }] : [key, value])),
  );
}

/**
 * Moves the building's values of `keys` into each floor that inherits them. The scenario keeps its meaning.
 *
 * @param {Tree} settings
 * @param {string[]} keys
 */
function moveKeysToFloors(settings, keys) {
  const givenKeys = keys.filter((key) => isGiven(settings[key]));
  for (const floor of givenKeys.length > 0 ? listFloorNames(settings) : []) {
    const own = expandFloor(settings, floor);
    if (keys.some((key) => isGiven(own[key]))) continue;
    for (const key of givenKeys) own[key] = settings[key];
  }
  for (const key of givenKeys) delete settings[key];
}

/**
 * Keeps only the floors in `names`, in that order and with their new names.
 *
 * @param {Scenario} scenario
 * @param {Map<string, string>} names The new name of each floor that remains.
 */
export function arrangeFloors(scenario, names) {
  const { settings } = scenario;
  settings.floors = Object.fromEntries(
    [...names].map(([oldName, name]) => [encodeKey(name), findFloorEntry(settings, oldName)?.value ?? ""]),
  );
  scenario.items = scenario.items.filter(({ points, ownerFloor }) =>
    [ownerFloor, ...points.map(({ floor }) => floor)].every((floor) => !floor || names.has(floor)),
  );
  for (const item of scenario.items) {
    item.ownerFloor &&= names.get(item.ownerFloor);
    for (const point of item.points.filter(({ floor }) => floor && names.get(floor) !== floor)) {
      point.floor = names.get(point.floor) ?? "";
      delete item.value;
    }
  }
}

/**
 * Appends layer rules for `floor`. The last match wins, so an earlier rule with the same pattern is dropped, and `*` drops all.
 *
 * @param {Tree} settings
 * @param {string} floor
 * @param {[pattern: string, role: string][]} rules
 */
export function addLayerRules(settings, floor, rules) {
  const own = expandFloor(settings, floor);
  for (const [pattern, role] of rules) {
    const earlier = pattern === "*" || !isGiven(own.layers) ? {} : own.layers;
    const key = encodeKey(pattern);
    own.layers = hasFields(earlier)
      ? Object.fromEntries([...Object.entries(earlier).filter(([other]) => other !== key), [key, role]])
      : [...toList(earlier), `${pattern}=${role}`];
  }
}

/**
 * Makes each map and hazard that names the file `from` name `to`.
 *
 * @param {Tree} tree The settings, or a part of them.
 * @param {string} from
 * @param {string} to
 */
export function replaceFileReference(tree, from, to) {
  for (const [key, value] of Object.entries(tree)) {
    if (hasFields(value)) replaceFileReference(value, from, to);
    else if (value === from) tree[key] = to;
  }
}
