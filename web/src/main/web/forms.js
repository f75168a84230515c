/** The form of the selected item, the settings form and the item list. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {MapView} from "./map-view.js" */
/** @import {Answer} from "./types.js" */
/** @import {Item} from "./scenario.js" */
import { toMapPoint } from "./coordinates.js";
import { byId, createButtons, createElement, createLabel, holdWhilePressed, showWarning } from "./dom.js";
import {
  addItems,
  addNamedItem,
  createRoomItem,
  formatLegend,
  getSelectedDetectedDoor,
  getSelectedItem,
  isClosed,
  nameDetectedDoor,
  removeSelected,
  setClosed,
  setOrDelete,
} from "./edit-commands.js";
import { ELEMENT_TYPES } from "./element-types.js";
import { getFloorSetting, isFloorKey, setFloorSetting } from "./floors.js";
import { listIdleInputs, onChange, showUnits, writeInput, writePlaceholder } from "./form-controls.js";
import { formatWidth } from "./formatting.js";
import { toText } from "./values.js";

const FLAGS = ["one-way", "runner-only", "closed", "protected"];

/** @param {EditorStore} editor */
export function connectSettings(editor) {
  let shownFloor = "";
  const showSettings = () => {
    const { settings } = editor.scenario;
    shownFloor = editor.view.floor;
    byId("floor-settings").textContent = shownFloor ? `The map of ${shownFloor}` : "The map";
    for (const input of listIdleInputs("settings")) {
      writeInput(
        input,
        input.name === "legend" ? formatLegend(settings) : getFloorSetting(settings, shownFloor, input.name),
      );
      if (input.name === "cell-size") {
        input.placeholder = toText(getFloorSetting(settings, shownFloor, "scale")) ? "by the scale" : "none";
      }
    }
  };
  editor.on(["scenario"], showSettings);
  editor.on(["answer"], () => {
    showUnits(editor);
    byId("map-settings").hidden = Boolean(editor.answer?.isModel);
  });
  editor.on(["view", "answer"], () => editor.view.floor !== shownFloor && showSettings());
  onChange("settings", (key, value) =>
    editor.edit(({ settings }) =>
      isFloorKey(key) ? setFloorSetting(settings, shownFloor, key, value) : setOrDelete(settings, key, value),
    ),
  );
}

/**
 * @param {EditorStore} editor
 * @param {MapView} mapView
 */
export function connectList(editor, mapView) {
  const showList = holdWhilePressed(() => {
    const { scenario, coordinates, answer } = editor;
    const entries = [
      ...scenario.items.map(({ kind, fields, points, value }, key) => ({
        key,
        label: toText(fields.name) || `${ELEMENT_TYPES[kind].label} ${points.length === 0 ? toText(value) : ""}`.trim(),
        mapPoint: points[0] && coordinates.mapPoint(points[0]),
      })),
      ...(answer?.marks.doors ?? []).map(({ name, at }) => ({ key: name, label: name, mapPoint: toMapPoint(at) })),
    ];
    byId("everything").replaceChildren(
      ...entries.map(({ key, label, mapPoint }) => {
        const onclick = () => {
          if (mapPoint) mapView.reveal(mapPoint);
          editor.select(key);
        };
        return createElement("button", { onclick }, label);
      }),
    );
  });
  editor.on(["scenario", "answer"], showList);
}

/**
 * Returns what the server measured or derived for the fields of `item`, by key.
 *
 * @param {Answer} answer
 * @param {Item} item
 * @returns {Record<string, string | undefined>}
 */
function findEffectiveValues(answer, { kind, fields, value }) {
  const { rooms, exits, doors, links } = answer.survey;
  /** @param {{name: string}} element */
  const hasName = ({ name }) => name === (fields.name ?? value);
  if (kind === "room") {
    const room = rooms?.find(hasName);
    return { use: room?.use, occupants: room?.occupants?.toString(), protected: room?.protected?.toString() };
  }
  const width = { exit: exits, door: doors, link: links }[kind]?.find(hasName)?.clearWidth;
  return { "clear-width": typeof width === "number" ? formatWidth(answer, width) : undefined };
}

/** @param {EditorStore} editor */
export function connectSelection(editor) {
  const form = byId("selected", HTMLFormElement);
  const showForm = holdWhilePressed(() => {
    const item = getSelectedItem(editor);
    form.hidden = !item;
    if (!item) return;
    const { label, fields } = ELEMENT_TYPES[item.kind];
    const canClose = toText(item.fields.name) !== "" && item.kind !== "room";
    /** @type {typeof fields} */
    const closing = canClose ? { closed: [item.kind === "door" ? "Locked (fire still passes)" : "Closed"] } : {};
    const rows = Object.entries({ ...fields, ...closing }).filter(([key]) => key !== "width" || item.shape === "line");
    const canBeExit =
      getSelectedDetectedDoor(editor) &&
      editor.answer?.isModel &&
      !editor.answer.marks.exits.some(({ name }) => name === editor.selected);
    const isDetectedRoom = typeof editor.selected === "object";
    const title = getSelectedDetectedDoor(editor) || isDetectedRoom ? `${label}, found on the plan` : label;
    // The inputs are reused where possible, so that the focused one keeps the focus.
    if (form.dataset.shape !== title + canBeExit + rows.join()) {
      form.dataset.shape = title + canBeExit + rows.join();
      form.replaceChildren(
        createElement("h2", {}, title),
        ...rows.map(([name, [text, quantity = ""]]) =>
          createLabel(
            text,
            createElement("input", { name, type: FLAGS.includes(name) ? "checkbox" : "text" }),
            quantity,
          ),
        ),
        createButtons({
          ...(canBeExit && {
            "Make it an exit": () => addNamedItem(editor, "exit", String(editor.selected)),
          }),
          ...(!isDetectedRoom && {
            [getSelectedDetectedDoor(editor) ? "Wall it up" : "Delete"]: () => removeSelected(editor),
          }),
        }),
      );
      form.querySelector("[name=use]")?.setAttribute("list", "uses");
      form.querySelector("[name=exit]")?.setAttribute("list", "exit-names");
      showUnits(editor);
    }
    for (const input of form.querySelectorAll("input")) {
      writeInput(
        input,
        input.name === "closed" ? String(isClosed(editor.scenario, toText(item.fields.name))) : item.fields[input.name],
      );
      // The name of a room without a position selects rooms of the map.
      input.readOnly = input.name === "name" && item.kind === "room" && item.points.length === 0;
    }
    showEffectiveValues();
  });
  const showEffectiveValues = () => {
    const { answer, error } = editor;
    const item = getSelectedItem(editor);
    const values = item && answer && !error ? findEffectiveValues(answer, item) : {};
    for (const input of form.querySelectorAll("input")) {
      const value = values[input.name];
      if (input.type !== "checkbox") writePlaceholder(input, value ?? "");
      else if (value && !item?.fields[input.name]) writeInput(input, value);
    }
    byId("uses").replaceChildren(
      ...[...new Set(["corridor", ...(answer?.uses ?? [])])].map((value) => createElement("option", { value })),
    );
    byId("exit-names").replaceChildren(
      ...(answer?.marks.exits ?? []).map(({ name }) => createElement("option", { value: name })),
    );
  };
  editor.on(["scenario", "selection"], showForm);
  editor.on(["answer"], showEffectiveValues);
  editor.on(
    ["selection"],
    holdWhilePressed(() => {
      // On a narrow screen the panel does not scroll, and scrolling the page would hide the plan.
      const panel = form.closest("aside");
      if (panel?.scrollTop) form.scrollIntoView({ block: "nearest" });
    }),
  );
  onChange("selected", (key, value) => {
    const item = getSelectedItem(editor);
    if (!item) return;
    const name = toText(item.fields.name);
    const detected = getSelectedDetectedDoor(editor);
    // The doors of a model have permanent names, by which they can be locked.
    if (detected && value && !(key === "closed" && editor.answer?.isModel))
      return nameDetectedDoor(editor, toMapPoint(detected.at), name, { [key]: value });
    if (key === "closed") return editor.edit((scenario) => setClosed(scenario, name, Boolean(value)));
    if (
      item.kind === "room" &&
      key === "name" &&
      (!value || editor.scenario.items.some(({ kind, fields }) => kind === "room" && fields.name === value))
    ) {
      return showWarning("Each room needs a name of its own.");
    }
    if (detected) return;
    // A pattern may protect the room, so the flag is stated either way.
    const stated = key === "protected" ? String(Boolean(value)) : value;
    if (typeof editor.selected === "object")
      return stated ? addItems(editor, createRoomItem(editor, editor.selected, { [key]: stated })) : undefined;
    editor.edit((scenario) => {
      const { fields } = scenario.items[Number(editor.selected)];
      const previousName = toText(fields.name);
      setOrDelete(fields, key, stated);
      if (key === "name" && isClosed(scenario, previousName)) {
        const isShared = scenario.items.some((other) => other.fields.name === previousName);
        setClosed(scenario, previousName, isShared);
        if (value) setClosed(scenario, value, true);
      }
    });
  });
}
