/** Draws the scenario's elements as markers that can be selected and dragged. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Item} from "./scenario.js" */
/** @import {DetectedDoor, MapPoint} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { toMapPoint } from "./coordinates.js";
import { createElement, holdWhilePressed } from "./dom.js";
import { isClosed, moveDetectedDoor, movePoints, settleOnFloor } from "./edit-commands.js";
import { ELEMENT_TYPES } from "./element-types.js";
import { createTooltip, toLatLng } from "./map-view.js";
import { toText } from "./values.js";

const PIN_PIXELS = 22;

/**
 * @param {string} kind
 * @param {string} [classes]
 */
export function createPin(kind, classes = "") {
  const element = createElement("span", { className: `pin ${kind} ${classes}` }, ELEMENT_TYPES[kind].shortcut);
  element.style.setProperty("--colour", ELEMENT_TYPES[kind].colour);
  return element;
}

export class MarkerLayer {
  #layer = L.layerGroup();
  /** @type {Map<string, number>} The pins at each position so far. */
  #pinCounts = new Map();

  /**
   * @param {EditorStore} editor
   * @param {L.Map} map
   */
  constructor(editor, map) {
    this.editor = editor;
    this.#layer.addTo(map);
    editor.on(
      ["scenario", "answer", "selection", "view"],
      holdWhilePressed(() => this.#draw()),
    );
  }

  #draw() {
    const { scenario, answer, floor } = this.editor;
    this.#layer.clearLayers();
    this.#pinCounts.clear();
    if (!floor) return;

    answer?.marks.doors.forEach((door) => this.#drawDetectedDoor(door));
    scenario.items.forEach((item, index) => this.#drawItem(item, index));
    if (!answer) return;
    // An exit of a model has the GlobalId of its door, and shows that only in its title.
    for (const exit of answer.marks.exits.filter(
      ({ name, closed }) => closed || !answer.marks.doors.some((door) => door.name === name),
    )) {
      this.#addLabel(toMapPoint(exit.at), exit.closed ? `${exit.name}: closed` : exit.name);
    }
    if (answer.marks.start && !scenario.items.some(({ kind }) => kind === "start")) {
      this.#addMarker(toMapPoint(answer.marks.start), createPin("start"), { interactive: false });
    }
    for (const { name, ends } of answer.marks.stairs) {
      ends.forEach((end) => this.#addMarker(toMapPoint(end), createPin("link", "small"), { title: name }));
    }
  }

  /** @param {DetectedDoor} door */
  #drawDetectedDoor(door) {
    const mapPoint = toMapPoint(door.at);
    const isSelected = this.editor.selected === door.name;
    const isExit = this.editor.answer?.marks.exits.some(({ name }) => name === door.name);
    const marker = this.#addMarker(
      mapPoint,
      createPin(isExit ? "exit" : "door", isSelected ? "chosen" : isExit ? "" : "small"),
      {
        title: door.name,
        draggable: true,
      },
    );
    this.#onDrag(marker, door.name, (rowDelta, colDelta) => moveDetectedDoor(this.editor, door, rowDelta, colDelta));
    if (isClosed(this.editor.scenario, door.name)) this.#addLabel(mapPoint, "locked");
  }

  /**
   * @param {Item} item
   * @param {number} index
   */
  #drawItem(item, index) {
    const { coordinates, selected, view } = this.editor;
    const mapPoints = item.points.map((point) => coordinates.mapPoint(point));
    const isSelected = selected === index;
    const isArea = item.kind !== "link" && mapPoints.length > 1;
    const name = toText(item.fields.name);
    /** @type {(marker: L.Marker | undefined, pointIndex?: number) => void} */
    const connectDrag = (marker, pointIndex) =>
      this.#onDrag(marker, index, (...delta) => {
        movePoints(this.editor, index, ...delta, pointIndex);
        settleOnFloor(this.editor, index);
      });
    /** @type {(mapPoint: MapPoint, pointIndex?: number) => void} */
    const addPin = (mapPoint, pointIndex) => {
      const small = isArea && item.kind !== "exit" ? "small" : "";
      const marker = this.#addMarker(mapPoint, createPin(item.kind, isSelected ? "chosen" : small), {
        title: name || ELEMENT_TYPES[item.kind].label,
        draggable: true,
        zIndexOffset: 100,
      });
      connectDrag(marker, pointIndex);
      // A room is labelled with its extent, and an exit with its state.
      if (name && !["exit", "room"].includes(item.kind))
        this.#addLabel(
          mapPoint,
          isClosed(this.editor.scenario, name) ? `${name}: ${item.kind === "door" ? "locked" : "closed"}` : name,
        );
    };
    if (!isArea) return mapPoints.forEach(addPin);
    if (mapPoints[0].floor !== view.floor) return;
    const style = {
      color: ELEMENT_TYPES[item.kind].colour,
      weight: item.shape === "line" ? 5 : 2,
      opacity: 0.8,
      interactive: false,
    };
    const corners = mapPoints.map(toLatLng);
    const factories = {
      line: () => L.polyline(corners, style),
      polygon: () => L.polygon(corners, { ...style, fill: item.kind !== "outline" }),
      points: () => L.rectangle(L.latLngBounds(corners), style),
    };
    const shape = factories[item.shape]().addTo(this.#layer);
    const { lat, lng } =
      item.kind === "outline" || (item.shape === "line" && corners.length > 2)
        ? L.latLngBounds(corners.slice(0, 2)).getCenter()
        : shape.getBounds().getCenter();
    addPin({ floor: view.floor, row: lat, col: lng });
    for (const [pointIndex, mapPoint] of isSelected ? mapPoints.entries() : []) {
      const handle = L.marker(toLatLng(mapPoint), {
        icon: L.divIcon({ className: "handle" }),
        draggable: true,
        zIndexOffset: 50,
        keyboard: false,
      });
      connectDrag(handle.addTo(this.#layer), pointIndex);
    }
  }

  /**
   * @param {L.Marker | undefined} marker
   * @param {number | string} selection
   * @param {(rowDelta: number, colDelta: number) => void} onMoved
   */
  #onDrag(marker, selection, onMoved) {
    if (!marker) return;
    const from = marker.getLatLng();
    marker.on("click", () => this.editor.select(selection));

    marker.on("dragend", () => {
      this.editor.selected = selection;
      onMoved(marker.getLatLng().lat - from.lat, marker.getLatLng().lng - from.lng);
    });
  }

  /**
   * @param {MapPoint} mapPoint
   * @param {HTMLElement} html
   * @param {L.MarkerOptions} options
   */
  #addMarker(mapPoint, html, options) {
    if (mapPoint.floor !== this.editor.view.floor) return undefined;
    // Pins at one position stand side by side.
    const key = `${mapPoint.row},${mapPoint.col}`;
    const count = this.#pinCounts.get(key) ?? 0;
    this.#pinCounts.set(key, count + 1);
    return L.marker(toLatLng(mapPoint), {
      icon: L.divIcon({
        html,
        className: "",
        iconSize: [PIN_PIXELS, PIN_PIXELS],
        iconAnchor: [PIN_PIXELS * (0.5 - count), PIN_PIXELS / 2],
      }),
      keyboard: false,
      ...options,
    }).addTo(this.#layer);
  }

  /**
   * @param {MapPoint} mapPoint
   * @param {string} text
   */
  #addLabel(mapPoint, text) {
    if (mapPoint.floor === this.editor.view.floor) createTooltip(toLatLng(mapPoint), text).addTo(this.#layer);
  }
}
