/** The values of a scenario's tree. ScenarioYaml.java defines the encoding. */
/** @import {Tree, Value} from "./types.js" */

/** Starts an unquoted null or empty value, and an integer key, which an object would otherwise reorder. */
const ESCAPE = "\0";

/**
 * @param {Value | undefined} value
 * @returns {value is Tree}
 */
export function hasFields(value) {
  return typeof value === "object" && !Array.isArray(value);
}

/** @param {Value | undefined} value */
export function isGiven(value) {
  return value !== undefined && !(typeof value === "string" && value.startsWith(ESCAPE));
}

/** @param {Value | undefined} value */
export function isOn(value) {
  return /^\s*(true|yes|on|1)\s*$/i.test(String(value));
}

/**
 * @param {Value | undefined} value
 * @returns {Value[]}
 */
export function toList(value) {
  return Array.isArray(value) ? value : value !== undefined && isGiven(value) ? [value] : [];
}

/** @param {Value | undefined} value */
export function toText(value) {
  return isGiven(value) ? String(value) : "";
}

/**
 * Normalizes what the user typed as the scenario parser will, so that names in the tree equal those in an answer.
 *
 * @param {string} text
 */
export function normalizeInput(text) {
  return text.normalize().replaceAll("\u00a0", " ").trim();
}

/** @param {string} name */
export function encodeKey(name) {
  return /^\d+$/.test(name) || name.startsWith(ESCAPE) ? ESCAPE + name : name;
}

/** @param {string} key */
export function decodeKey(key) {
  return key.startsWith(ESCAPE) ? key.slice(ESCAPE.length) : key;
}

/**
 * Compares trees as the server does: without regard to the order of keys.
 *
 * @param {Tree} first
 * @param {Tree} second
 */
export function areTreesEqual(first, second) {
  /** @type {(key: string, value: Value) => unknown} */
  const sortKeys = (_key, value) =>
    hasFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return JSON.stringify(first, sortKeys) === JSON.stringify(second, sortKeys);
}

/**
 * Formats a tree as a scenario file without the server: flow-style YAML, with each top-level key at the start of a line.
 *
 * @param {Tree} tree
 */
export function formatYaml(tree) {
  return Object.entries(tree)
    .map(([key, value]) => `${key}: ${JSON.stringify(value, null, 2).replaceAll("\n", "\n  ")}\n`)
    .join("")
    .replace(/"\\u0000(\w*|~)"/g, (_match, text) => text || "null");
}

/** @param {string} fileName */
export function removeExtension(fileName) {
  return fileName.replace(/\.\w+$/, "");
}
