/** The toolbar, and the clicks with which each tool draws its shape. */

/** @import {EditorStore} from "./editor-store.js" */
/** @import {LayerPanel} from "./layer-panel.js" */
/** @import {MapPoint} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { snapToFloor } from "./coordinates.js";
import { byId, createElement, createLabel, onChoice, setPressedButton, showDialog } from "./dom.js";
import { addItems, createItemAt, moveOffInk, redrawItem } from "./edit-commands.js";
import { ELEMENT_TYPES } from "./element-types.js";
import { setFloorSetting } from "./floors.js";
import { toLatLng } from "./map-view.js";
import { createPin } from "./marker-layer.js";

/** @type {Record<string, {label: string, shortcut: string, hint: string, shapes: string[], icon?: string}>} */
const TOOLS = {
  select: { label: "Select", shortcut: "V", icon: "↖", hint: "", shapes: [] },
  layer: {
    label: "Layer",
    shortcut: "Y",
    icon: "≡",
    hint: "Point at a line to see its layer, and click to give that a role.",
    shapes: [],
  },
  scale: {
    label: "Scale",
    shortcut: "M",
    icon: "↔",
    hint: "Click both ends of something whose length you know.",
    shapes: ["Line"],
  },
  ...Object.fromEntries(Object.entries(ELEMENT_TYPES).filter(([, { hint }]) => hint)),
};

/** @type {Record<string, string>} For a shape that is not the tool's first. */
const SHAPE_HINTS = {
  Chain: "Click each corner along the wall, and the last one twice.",
  Polygon: "Click each corner of the area, then the first again.",
};

/** A click this near to the first or the last corner completes a chain or a polygon. */
const SNAP_PIXELS = 8;

export class Toolbar {
  current = "select";
  #shape = "";

  /** @type {MapPoint[]} The clicks so far. */
  #clicks = [];

  /** The index of the item that is being redrawn; otherwise -1. */
  #replacedIndex = -1;
  #preview = L.polyline([], { color: "#1b1f24", weight: 2, dashArray: "5 5", interactive: false });

  /**
   * @param {EditorStore} editor
   * @param {L.Map} map
   * @param {LayerPanel} layerPanel
   */
  constructor(editor, map, layerPanel) {
    this.editor = editor;
    this.map = map;
    this.layerPanel = layerPanel;
    editor.on(["scenario"], () => this.#replacedIndex >= 0 && this.use("select"));
    this.#preview.addTo(map);
    for (const [value, { label, shortcut, icon }] of Object.entries(TOOLS)) {
      const pin = icon ? createElement("span", { className: "pin tool" }, icon) : createPin(value);
      byId("tools").append(
        createElement(
          "button",
          { value, title: label, ariaKeyShortcuts: shortcut },
          pin,
          label,
          createElement("kbd", {}, shortcut),
        ),
      );
    }
    onChoice(byId("tools"), (tool) => this.use(tool));
    onChoice(byId("shapes"), (shape) => this.#useShape(shape));
    map.on("click", ({ latlng }) => editor.floor && this.#click(snapToFloor(editor.floor, latlng.lat, latlng.lng)));
    map.on("mousemove", ({ latlng }) =>
      this.#preview.setLatLngs(
        this.#clicks[0]?.floor === editor.view.floor ? [...this.#clicks.map(toLatLng), latlng] : [],
      ),
    );
    this.use("select");
  }

  /**
   * @param {string} tool
   * @param {number} [replacedIndex] The index of an item to redraw, instead of adding one.
   */
  use(tool, replacedIndex = -1) {
    const { shapes } = TOOLS[tool];
    this.current = tool;
    this.#replacedIndex = replacedIndex;
    setPressedButton(byId("tools"), tool);
    byId("shapes").replaceChildren(
      ...(shapes.length > 1 ? shapes : []).map((value) => createElement("button", { value }, value)),
    );
    byId("plan").classList.toggle("placing", tool !== "select");
    if (tool === "layer") this.layerPanel.open();
    else this.layerPanel.highlight(undefined);
    this.#useShape(shapes[0] ?? "");
  }

  /** @param {string} key The key of the current tool chooses its next shape. */
  useShortcut(key) {
    const tool = Object.keys(TOOLS).find((name) => TOOLS[name].shortcut === key.toUpperCase());
    if (tool === undefined) return false;
    const { shapes } = TOOLS[tool];
    if (tool === this.current && shapes.length > 1)
      this.#useShape(shapes[(shapes.indexOf(this.#shape) + 1) % shapes.length]);
    else this.use(tool);
    return true;
  }

  /** @param {string} shape */
  #useShape(shape) {
    const { hint, shapes } = TOOLS[this.current];
    this.#shape = shape;
    this.#clicks = [];
    this.#preview.setLatLngs([]);
    setPressedButton(byId("shapes"), shape);
    byId("hint").textContent = shapes.indexOf(shape) > 0 ? SHAPE_HINTS[shape] : hint;
  }

  /** @param {MapPoint} mapPoint */
  async #click(mapPoint) {
    const { editor, current } = this;
    if (current === "select") return editor.select(undefined);
    if (current === "layer") return this.layerPanel.offerRoles(mapPoint);
    const isPolygon = this.#shape === "Polygon";
    const replacedIndex = this.#replacedIndex;
    const drawn = this.#addClick(mapPoint);
    if (!drawn) return;
    this.use("select");
    if (current === "scale") return this.#setScale(drawn);
    const item = createItemAt(editor, current, isPolygon ? drawn : await moveOffInk(current, drawn), {}, isPolygon);
    if (current === "link") {
      const length = createLengthInput();
      const label = createLabel(editor.floor?.hasScale ? "Length in metres" : "Length in cells", length);
      if (!(await showDialog("How long is the walk along it?", [label], ["Add the link"]))) return;
      item.fields.length = length.value;
    }
    if (replacedIndex >= 0) redrawItem(editor, replacedIndex, item);
    else addItems(editor, item);
  }

  /**
   * @param {MapPoint} mapPoint
   * @returns {MapPoint[] | undefined} The shape's points, once it is complete.
   */
  #addClick(mapPoint) {
    const earlier = this.#clicks.filter(({ floor }) => floor === mapPoint.floor || this.current === "link");
    const [first] = earlier;
    /** @param {MapPoint} corner */
    const isNear = (corner) =>
      this.map.project(toLatLng(corner)).distanceTo(this.map.project(toLatLng(mapPoint))) <= SNAP_PIXELS;
    if (this.#shape === "Point") return [mapPoint];
    if (this.#shape === "Line" && first) {
      if (JSON.stringify(first) !== JSON.stringify(mapPoint)) return [first, mapPoint];
      return ["scale", "link"].includes(this.current) ? undefined : [mapPoint];
    }
    if (earlier.length >= (this.#shape === "Polygon" ? 3 : 2)) {
      if (isNear(earlier[earlier.length - 1])) return earlier;
      if (isNear(first)) return this.#shape === "Polygon" ? earlier : [...earlier, first];
    }
    this.#clicks = [...earlier, mapPoint];
    return undefined;
  }

  /** @param {MapPoint[]} ends */
  async #setScale(ends) {
    const { editor } = this;
    const metres = createLengthInput();
    const drawing = createElement("input", { type: "checkbox", checked: true });
    const isNew = Boolean(editor.floor?.hasPicture) && !editor.floor?.hasScale;
    const fields = [createLabel("Length in metres", metres)];
    if (isNew) fields.push(createLabel("Find doors, as in an architect's drawing", drawing));
    if (!(await showDialog("How long is that line?", fields, ["Set the scale"]))) return;
    editor.edit(({ settings }) => {
      const [{ floor }] = ends;
      const scale = `${ends.map(({ row, col }) => `${row},${col}`).join(":")}=${metres.value}m`;
      setFloorSetting(settings, floor, "scale", scale);
      if (isNew && drawing.checked) setFloorSetting(settings, floor, "drawing", "true");
    });
  }
}

/** It is a text field, since a number field silently drops a decimal comma, and reads 3,84 as 384. */
function createLengthInput() {
  const title = "A number above 0, with a point for decimals, such as 3.84";
  return createElement("input", {
    inputMode: "decimal",
    pattern: "(?=.*[1-9])[0-9]*[.]?[0-9]+",
    title,
    required: true,
  });
}
