/** Draws the outlines and labels of the rooms. A click in a room selects it. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Toolbar} from "./toolbar.js" */
/** @import {Areas, RoomArea} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { coalesceCalls, getJson } from "./api-client.js";
import { toMapPoint } from "./coordinates.js";
import { createElement, holdWhilePressed } from "./dom.js";
import { getSelectedItem, selectRoom } from "./edit-commands.js";
import { ELEMENT_TYPES } from "./element-types.js";
import { formatArea, formatPeople } from "./formatting.js";
import { toLatLng } from "./map-view.js";

/** A room is labelled once it is this many pixels wide and high. */
const MIN_LABEL_SIZE = L.point(56, 34);

export class RoomLayer {
  #layer = L.layerGroup();

  /** @type {RoomArea[]} Largest first, so that a room is drawn over one that surrounds it. */
  #rooms = [];

  /**
   * @param {EditorStore} editor
   * @param {L.Map} map
   * @param {Toolbar} toolbar
   */
  constructor(editor, map, toolbar) {
    this.editor = editor;
    this.map = map;
    this.toolbar = toolbar;
    this.#layer.addTo(map);
    editor.on(["answer", "view"], this.#loadRooms);
    editor.on(["selection"], this.#drawRooms);
    map.on("zoomend", this.#drawRooms);
  }

  /** Rooms are also loaded while the scenario has an error, since the use or the occupants of one may resolve it. */
  #loadRooms = coalesceCalls(async () => {
    const { answer, error, floor } = this.editor;
    /** @type {Areas | undefined} */
    const areas = floor && (error || answer?.survey.rooms) ? await getJson("areas", { floor: floor.name }) : undefined;
    /** @param {RoomArea} room */
    const measureBounds = ({ polygon }) =>
      L.bounds(polygon.map((corner) => L.point(corner)))
        .getSize()
        .distanceTo([0, 0]);
    this.#rooms = (areas?.rooms ?? []).toSorted((a, b) => measureBounds(b) - measureBounds(a));
    this.#drawRooms();
  });

  #drawRooms = holdWhilePressed(() => {
    const { editor } = this;
    const selectedItem = getSelectedItem(editor);
    this.#layer.clearLayers();
    for (const room of this.#rooms) {
      const isSelected = selectedItem?.kind === "room" && selectedItem.fields.name === room.name;
      const outline = L.polygon(room.polygon, {
        color: ELEMENT_TYPES.room.colour,
        weight: isSelected ? 4 : 1.2,
        fillOpacity: isSelected ? 0.15 : 0,
        className: "room",
      }).addTo(this.#layer);
      outline.on("click", (event) => {
        if (this.toolbar.current !== "select") return;
        L.DomEvent.stopPropagation(event);
        selectRoom(editor, room);
      });
      const bounds = outline.getBounds();
      const size = L.bounds(this.map.project(bounds.getNorthWest()), this.map.project(bounds.getSouthEast())).getSize();
      if (size.contains(MIN_LABEL_SIZE)) this.#addLabel(room);
    }
  });

  /** @param {RoomArea} room */
  #addLabel({ name, label, area, occupants, at }) {
    const { answer, error, scenario } = this.editor;
    const hasPin = scenario.items.some(
      ({ kind, fields, points }) => kind === "room" && fields.name === name && points.length > 0,
    );
    const figures =
      answer && !error ? [formatArea(answer, area), ...(occupants === null ? [] : [formatPeople(occupants)])] : [];
    const html = createElement(
      "span",
      { className: hasPin ? "room-label below-pin" : "room-label" },
      createElement("b", {}, `${name} ${label}`.trim()),
      ...figures.map((text) => createElement("span", {}, text)),
    );
    L.marker(toLatLng(toMapPoint(at)), {
      icon: L.divIcon({ html, className: "", iconSize: [0, 0] }),
      interactive: false,
      keyboard: false,
      zIndexOffset: -1000,
    }).addTo(this.#layer);
  }
}
