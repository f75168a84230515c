/** The current floor's source image and heat map, with pan and zoom. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Escape, Floor, MapPoint} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { coalesceCalls, get } from "./api-client.js";
import { getCellSize, toMapPoint } from "./coordinates.js";
import { byId, createElement, onChoice, setPressedButton } from "./dom.js";

/** Rows count downwards. */
const ROWS_AND_COLUMNS = { ...L.CRS.Simple, transformation: new L.Transformation(1, 0, 1, 0) };

/** @param {MapPoint} mapPoint */
export function toLatLng({ row, col }) {
  return L.latLng(row, col);
}

/**
 * The bounds of `rows` × `cols` cells from the top left corner of `floor`.
 *
 * @param {Floor} floor
 * @param {number[]} cells
 */
export function getFloorBounds(floor, [rows, cols] = floor.cells) {
  const [top, left] = floor.corners[0];
  return L.latLngBounds([top, left], [top + rows * getCellSize(floor), left + cols * getCellSize(floor, 1)]);
}

/**
 * The legs of a route that lie on one floor.
 *
 * @param {Escape} route
 * @param {string} floor
 * @param {L.PolylineOptions} style
 */
export function createRouteLine(route, floor, style) {
  const mapPoints = route.waypoints.map(toMapPoint);
  const legs = route.legs.flatMap((leg, i) =>
    leg.link === undefined && mapPoints[i].floor === floor
      ? [[toLatLng(mapPoints[i]), toLatLng(mapPoints[i + 1])]]
      : [],
  );
  return createOutlinedLine(legs, style);
}

/**
 * @param {L.LatLng[][]} legs
 * @param {L.PolylineOptions} style
 */
export function createOutlinedLine(legs, style) {
  return L.layerGroup([
    L.polyline(legs, { color: "white", weight: 7, interactive: false }),
    L.polyline(legs, { weight: 4, interactive: false, ...style }),
  ]);
}

/**
 * Leaflet would parse a string as HTML, so `text` is wrapped in an element.
 *
 * @param {L.LatLng} position
 * @param {string} text
 * @param {L.TooltipOptions} [options]
 */
export function createTooltip(position, text, options) {
  return L.tooltip({ permanent: true, direction: "top", offset: [0, -9], ...options })
    .setLatLng(position)
    .setContent(createElement("span", {}, text));
}

export class MapView {
  map = L.map("plan", {
    crs: ROWS_AND_COLUMNS,
    minZoom: -20,
    maxZoom: 20,
    zoomSnap: 0,
    zoomDelta: 0.5,
    wheelPxPerZoomLevel: 90,
    attributionControl: false,
    doubleClickZoom: false,
    keyboard: false,
    boxZoom: false,
  });
  /** @type {L.ImageOverlay | undefined} */
  #picture;
  /** @type {L.ImageOverlay | undefined} */
  #heatMap;
  #pictureKey = "";
  #fittedShape = "";
  #isFitted = true;

  /** @param {EditorStore} editor */
  constructor(editor) {
    this.editor = editor;
    this.map.setView([0, 0], 0);
    this.map.createPane("ground").style.zIndex = "300";
    // The plan stays fitted to its pane until the user zooms or pans.
    new ResizeObserver(() => (this.#isFitted ? this.fit() : this.map.invalidateSize())).observe(byId("plan"));
    this.map.on("dragstart zoomstart", () => (this.#isFitted = false));
    editor.on(["answer", "view"], () => {
      this.#showSwitches();
      byId("plan").ariaBusy = "true";
      this.#draw().finally(() => (byId("plan").ariaBusy = "false"));
    });
    onChoice(byId("floors"), (floor) => editor.show({ floor }));
    onChoice(byId("ground"), (value) => editor.show({ walls: value === "walls" }));
    onChoice(byId("colours"), (colours) => editor.show({ colours }));
    byId("fit").onclick = () => this.fit();
  }

  fit() {
    const { floor } = this.editor;
    this.map.invalidateSize();
    if (floor) this.map.fitBounds(getFloorBounds(floor), { padding: [16, 16], animate: false });
    this.#isFitted = true;
  }

  /** @param {MapPoint} mapPoint */
  reveal(mapPoint) {
    this.editor.show({ floor: mapPoint.floor });
    const { floor } = this.editor;
    if (floor) this.map.setView(toLatLng(mapPoint), this.map.getBoundsZoom(getFloorBounds(floor)) + 1);
  }

  /**
   * Reveals `mapPoint`, and points at it with a popup.
   *
   * @param {MapPoint} mapPoint
   * @param {string} text
   */
  pinpoint(mapPoint, text) {
    this.reveal(mapPoint);
    this.map.openPopup(createElement("p", {}, text), toLatLng(mapPoint), { closeButton: false, autoPan: false });
    this.editor.addEventListener("view", () => this.map.closePopup(), { once: true });
  }

  #showSwitches() {
    const { floors, view, answer, floor } = this.editor;
    const names = floors.map(({ name }) => name).filter(Boolean);
    if (byId("floors").dataset.names !== JSON.stringify(names)) {
      byId("floors").dataset.names = JSON.stringify(names);
      byId("floors").replaceChildren(...names.map((value) => createElement("button", { value }, value)));
    }
    setPressedButton(byId("floors"), view.floor);
    setPressedButton(byId("ground"), view.walls ? "walls" : "drawing");
    setPressedButton(byId("colours"), view.showsPeople ? "" : (answer?.scale.colours ?? "distance"));
    byId("plan").classList.toggle("faulty", Boolean(this.editor.error));
    byId("editor").classList.toggle("shows-people", Boolean(view.showsPeople));
    byId("ground").hidden = !floor?.hasPicture;
    const { fire, evacuation } = answer ?? {};
    /** @type {Record<string, unknown>} */
    const isAvailable = { distance: true, "leave-by": fire, rset: evacuation, margin: fire && evacuation };
    for (const button of byId("colours").querySelectorAll("button")) button.hidden = !isAvailable[button.value];
    byId("colours").hidden = !fire && !evacuation;
    const shape = JSON.stringify(floor?.corners.flat().map((value) => Number(value.toPrecision(2))));
    if (shape !== this.#fittedShape) this.fit();
    this.#fittedShape = shape;
  }

  /** The old images stay until the new ones are ready, so that nothing flickers. */
  #draw = coalesceCalls(async () => {
    const { floor, view, scenario, answer } = this.editor;
    if (!floor) return;
    const onPicture = floor.hasPicture && !view.walls;
    const { map, floors, page, layers, drawing, threshold } = scenario.settings;
    const pictureKey = onPicture
      ? JSON.stringify([floor, map, floors, page, layers, drawing, threshold, answer?.stamp])
      : "";
    // Colours would compete with the people and the fire of an evacuation.
    const layerQuery = { ...(!onPicture && { walls: "" }), ...(view.showsPeople && { plain: "" }) };
    const [picture, heatMap] = await Promise.all([
      pictureKey === this.#pictureKey ? this.#picture : onPicture ? this.#fetch(floor, "picture", {}, "") : undefined,
      this.#fetch(floor, "layer", layerQuery, onPicture ? "film" : floor.hasPicture ? "" : "cells"),
    ]).catch(() => [this.#picture, this.#heatMap]);
    for (const old of [this.#picture, this.#heatMap]) {
      if (old && old !== picture && old !== heatMap) {
        URL.revokeObjectURL(old.getElement()?.src ?? "");
        old.remove();
      }
    }
    [this.#picture, this.#heatMap, this.#pictureKey] = [picture, heatMap, picture ? pictureKey : ""];
    byId("plan").dataset.corners = floor.corners.join();
    picture?.addTo(this.map);
    heatMap?.addTo(this.map).bringToFront();
  });

  /**
   * @param {Floor} floor
   * @param {string} action
   * @param {Record<string, string>} query
   * @param {string} className
   */
  async #fetch(floor, action, query, className) {
    const response = await get(action, { floor: floor.name, ...query });
    const image = createElement("img", { src: URL.createObjectURL(await response.blob()), alt: "" });
    await image.decode();
    const cells = response.headers.get("Wayout-Cells")?.split(" ").map(Number);
    return L.imageOverlay(/** @type {any} */ (image), getFloorBounds(floor, cells), { className, pane: "ground" });
  }
}
