/** Draws the people and the queues of an evacuation: as they are at one time or, without a time, at their worst. */

/** @import {EditorStore} from "./editor-store.js" */
/** @import {Activity, Evacuation, Frame, Position} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { getJson } from "./api-client.js";
import { getCellSize, toMapPoint } from "./coordinates.js";
import { byId, createElement } from "./dom.js";
import { formatPeople } from "./formatting.js";
import { toLatLng } from "./map-view.js";

/** In metres. */
const BODY_RADIUS = 0.2;

/** In pixels. */
const BADGE_SIZE = 22;

/** @type {Record<Activity, {label: string, fillColor: string, color: string}>} They differ in lightness as well as in hue. */
const STYLES = {
  standing: { label: "not yet moving", fillColor: "#ffffff", color: "#1b1f24" },
  walking: { label: "walking", fillColor: "#0072b2", color: "#ffffff" },
  queuing: { label: "queuing", fillColor: "#f0e442", color: "#1b1f24" },
  caught: { label: "caught", fillColor: "#1b1f24", color: "#ffffff" },
  "cut-off": { label: "cut off", fillColor: "#cc79a7", color: "#1b1f24" },
};

export class PeopleLayer {
  #marks = L.layerGroup();
  #renderer = L.canvas({ pane: "people" });

  /**
   * @param {EditorStore} editor
   * @param {L.Map} map
   */
  constructor(editor, map) {
    this.editor = editor;
    this.map = map;
    Object.assign(map.createPane("people").style, { zIndex: "620", pointerEvents: "none" });
    this.#marks.addTo(map);
  }

  /** @param {number | undefined} time Only a time makes the server record the playback. */
  async draw(time) {
    const { evacuation, floor, answer } = this.editor;
    const isPlayed = Boolean(evacuation) && time !== undefined;
    /** @type {Frame | undefined} */
    const frame = isPlayed ? await getJson("frame", { floor: floor?.name ?? "", time: time ?? 0 }) : undefined;
    this.#marks.clearLayers();
    byId("people-key").replaceChildren(...(evacuation ? createLegend(evacuation, isPlayed) : []));
    if (!evacuation || !floor || floor !== this.editor.floor) return;
    const { caughtAt = [], cutOffAt = [] } = evacuation.result;
    const people = [
      ...(isPlayed ? (frame?.people ?? []) : this.#locatePeople(caughtAt, "caught")),
      ...this.#locatePeople(cutOffAt, "cut-off"),
    ];
    const pixelsPerMetre = (2 ** this.map.getZoom() * getCellSize(floor)) / (answer?.cellSize ?? 1);
    const radius = Math.min(Math.max(BODY_RADIUS * pixelsPerMetre, 3.5), 9);
    for (const [row, col, activity] of people) {
      const { fillColor, color } = STYLES[activity];
      const style = { radius, fillColor, color, weight: 1, fillOpacity: 1 };
      L.circleMarker([row, col], { ...style, interactive: false, renderer: this.#renderer }).addTo(this.#marks);
    }
    const longestQueues = evacuation.queues.map(({ cell, maxLength }) => ({ cell, length: maxLength }));
    this.#drawQueues(isPlayed ? (frame?.queues ?? []) : longestQueues);
  }

  /**
   * @param {{cell: Position}[]} people
   * @param {Activity} activity
   * @returns {Frame["people"]} Those on the current floor.
   */
  #locatePeople(people, activity) {
    return people
      .map(({ cell }) => toMapPoint(cell))
      .filter(({ floor }) => floor === this.editor.view.floor)
      .map(({ row, col }) => [row, col, activity]);
  }

  /**
   * Of badges that would overlap, only that of the longest queue is drawn.
   *
   * @param {Frame["queues"]} queues
   */
  #drawQueues(queues) {
    /** @type {L.Point[]} */
    const drawnPoints = [];
    for (const { cell, length } of queues.toSorted((first, second) => second.length - first.length)) {
      const mapPoint = toMapPoint(cell);
      const point = this.map.project(toLatLng(mapPoint));
      const overlaps = drawnPoints.some((other) => other.distanceTo(point) < BADGE_SIZE);
      if (overlaps || mapPoint.floor !== this.editor.view.floor) continue;
      drawnPoints.push(point);
      // A tooltip would fade in and out, and so flicker from frame to frame.
      const html = createElement("b", { className: "queue" }, String(length));
      const icon = L.divIcon({ html, className: "", iconSize: [BADGE_SIZE, BADGE_SIZE], iconAnchor: [-6, BADGE_SIZE] });
      L.marker(toLatLng(mapPoint), {
        icon,
        pane: "tooltipPane",
        interactive: false,
        keyboard: false,
        zIndexOffset: 1000,
      }).addTo(this.#marks);
    }
  }
}

/**
 * @param {Evacuation} evacuation
 * @param {boolean} isPlayed
 */
function createLegend({ result, queues, isSampled }, isPlayed) {
  /** @type {Record<string, number | undefined>} */
  const counts = { caught: result.caught, "cut-off": result.cutOff };
  const entries = Object.entries(STYLES)
    .filter(([activity]) => counts[activity] ?? isPlayed)
    .map(([activity, { label, fillColor }]) => {
      const dot = createElement("i", { className: "person" });
      dot.style.background = fillColor;
      const count = counts[activity];
      return createElement("span", {}, dot, count && !isPlayed ? `${label}: ${formatPeople(count)}` : label);
    });
  const badge = createElement("b", { className: "queue" }, "n");
  return [
    ...entries,
    ...(queues.length > 0 ? [createElement("span", {}, badge, isPlayed ? "queue length" : "longest queue")] : []),
    ...(isPlayed && isSampled ? [createElement("span", {}, "The dots are a sample.")] : []),
  ];
}
