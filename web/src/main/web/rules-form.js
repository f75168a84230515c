/** The form of the egress rules, and the rules file. A field overrides the file, whose value is its placeholder. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Answer} from "./types.js" */
import { upload } from "./api-client.js";
import { byId, createElement, createLabel, onFiles } from "./dom.js";
import { setOrDelete } from "./edit-commands.js";
import { listIdleInputs, onChange, writeInput, writePlaceholder } from "./form-controls.js";
import { formatArea, formatDistance, formatNumber, formatWidth } from "./formatting.js";
import { isGiven, toText } from "./values.js";

/**
 * @typedef {object} RuleField A text field, unless it has `choices` or is a flag.
 * @property {string} label PageWording.java has the same text.
 * @property {string} help
 * @property {string} [quantity] That of a bare number.
 * @property {(answer: Answer, value: number) => string} [format] Formats the value that is in effect.
 * @property {string} [placeholder] For a rule that has no value in effect.
 * @property {Record<string, string>} [choices] The label of each value.
 * @property {boolean} [isFlag]
 */

const DISTANCE = { quantity: "length", format: formatDistance };
const WIDTH = { quantity: "length", format: formatWidth };
/** @type {Pick<RuleField, "format">} */
const NUMBER = { format: (_answer, value) => formatNumber(value) };

/** @type {Record<string, RuleField>} By scenario key. */
const RULE_FIELDS = {
  limit: { label: "Travel distance limit", help: "The longest way out, such as 45m or 200ft", ...DISTANCE },
  "common-path": { label: "Common path", help: "The longest way to a choice of two routes, or an exit", ...DISTANCE },
  "dead-end": { label: "Dead end", help: "The longest common path along rooms whose use is corridor", ...DISTANCE },
  "area-per-person": {
    label: "Area per person",
    help: "For rooms with no number of occupants, such as 10m2 or 100ft2",
    quantity: "area",
    format: formatArea,
  },
  "width-per-person": { label: "Width per person", help: "At doors and exits, such as 5mm or 0.2in", ...WIDTH },
  "stair-width-per-person": { label: "Stair width per person", help: "On stairs and other links", ...WIDTH },
  "stair-load": {
    label: "Stair load",
    help: "Whose occupants the widths must suffice for at once",
    choices: { "": "default", all: "all floors", floor: "one floor" },
  },
  "discount-exit": {
    label: "Discount an exit",
    help: "The widths must suffice with any one door, link or exit lost",
    isFlag: true,
  },
  "min-width": { label: "Minimum width", help: "The least clear width of a way out, such as 750mm", ...WIDTH },
  "single-exit-occupants": {
    label: "Occupants with one exit",
    help: "The most occupants of a room or a floor that has only one way out",
    ...NUMBER,
  },
  "exit-separation": {
    label: "Exit separation",
    help: "The least distance between two ways out, as a fraction of the diagonal, such as 1/3",
    ...NUMBER,
  },
  "door-allowance": {
    label: "Door allowance",
    help: "What the frame and the leaf take from a door that is found, or in a model; 100mm by default",
    quantity: "length",
    placeholder: "default",
  },
  units: {
    label: "Units of the results",
    help: "A bare number is never in feet",
    choices: { m: "metres", ft: "feet" },
  },
};

/**
 * @param {EditorStore} editor
 * @param {File} file
 */
export async function useRulesFile(editor, file) {
  const name = await upload(file);
  editor.edit(({ settings }) => (settings.rules = name));
}

export function focusRules() {
  byId("rules-box", HTMLDetailsElement).open = true;
  byId("rules").querySelector("input")?.focus();
}

/** @param {EditorStore} editor */
export function connectRules(editor) {
  byId("rules").append(...Object.entries(RULE_FIELDS).map(([name, field]) => createField(name, field)));
  editor.on(["scenario", "answer"], () => showRules(editor));
  onChange("rules", (key, value) =>
    editor.edit(({ settings }) =>
      setOrDelete(settings, key, value || (RULE_FIELDS[key].isFlag && isGiven(settings.rules) ? "false" : "")),
    ),
  );
  onFiles("choose-rules", ([file]) => useRulesFile(editor, file));
  byId("remove-rules").onclick = () => editor.edit(({ settings }) => delete settings.rules);
}

/**
 * @param {string} name
 * @param {RuleField} field
 */
function createField(name, { label, help, quantity = "", choices, isFlag }) {
  const options = Object.entries(choices ?? {}).map(([value, text]) => createElement("option", { value }, text));
  const control = choices
    ? createElement("select", { name }, ...options)
    : createElement("input", { name, type: isFlag ? "checkbox" : "text" });
  return Object.assign(createLabel(label, control, quantity), { title: help });
}

/** @param {EditorStore} editor */
function showRules({ scenario: { settings }, answer, error, isStale }) {
  byId("rules-file").textContent = toText(settings.rules) || "none";
  byId("remove-rules").hidden = !isGiven(settings.rules);
  for (const input of listIdleInputs("rules")) {
    const { format, placeholder = error ? "" : "none", choices = {}, isFlag } = RULE_FIELDS[input.name];
    const effective = error ? undefined : answer?.rules[input.name];
    const fallback = isFlag ? String(isGiven(settings.rules) && effective !== undefined) : Object.keys(choices)[0];
    writeInput(input, toText(settings[input.name]) || fallback);
    if (answer && !isStale)
      writePlaceholder(input, effective === undefined || !format ? placeholder : format(answer, effective));
  }
}
