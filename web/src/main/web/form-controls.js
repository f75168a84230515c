/** Reads and writes the inputs that all forms have. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Value} from "./types.js" */
import { byId } from "./dom.js";
import { listUnits } from "./formatting.js";
import { isOn, normalizeInput, toText } from "./values.js";

/** @param {HTMLInputElement} input */
function readInput(input) {
  return input.type === "checkbox" ? (input.checked ? "true" : "") : normalizeInput(input.value);
}

/**
 * @param {HTMLInputElement} input
 * @param {Value | undefined} value
 */
export function writeInput(input, value) {
  if (input.type === "checkbox") input.checked = isOn(value);
  else input.value = toText(value);
  markOwnUnit(input);
}

/**
 * @param {HTMLInputElement} input
 * @param {string} placeholder
 */
export function writePlaceholder(input, placeholder) {
  input.placeholder = placeholder;
  markOwnUnit(input);
}

/**
 * The unit of a bare number is hidden beside text that has a unit of its own.
 *
 * @param {HTMLInputElement} input
 */
function markOwnUnit(input) {
  input.classList.toggle("has-unit", /\d\s*[a-z'"]/i.test(input.value || input.placeholder));
}

/**
 * Lists the inputs of the form `id`, except one in which the user is typing.
 *
 * @param {string} id
 */
export function listIdleInputs(id) {
  const inputs = /** @type {HTMLInputElement[]} */ ([...byId(id).querySelectorAll("[name]")]);
  return inputs.filter((input) => input !== document.activeElement || input.type !== "text");
}

/**
 * @param {string} id
 * @param {(key: string, value: string) => void} listener
 */
export function onChange(id, listener) {
  byId(id).onsubmit = (event) => event.preventDefault();
  // Enter commits the value by leaving the field, so that the next key is a shortcut again.
  byId(id).onkeydown = ({ key, target }) =>
    void (key === "Enter" && target instanceof HTMLInputElement && target.blur());
  byId(id).onchange = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    markOwnUnit(input);
    listener(input.name, readInput(input));
  };
}

/** @param {EditorStore} editor */
export function showUnits(editor) {
  const units = listUnits(editor.floors.some(({ hasScale }) => hasScale));
  for (const span of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".unit")))
    span.textContent = units[span.dataset.quantity ?? ""] ?? "";
}
