/** Draws what the results add to the plan: the scale, the route, the common path, the worst positions and the findings. */

/** @import {EditorStore} from "./editor-store.js" */
/** @import {FindingList} from "./findings.js" */
/** @import {Answer, Position} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { toMapPoint } from "./coordinates.js";
import { createButtons, createElement, holdWhilePressed } from "./dom.js";
import { ELEMENT_TYPES } from "./element-types.js";
import { formatDistance, formatTime } from "./formatting.js";
import { createOutlinedLine, createRouteLine, createTooltip, toLatLng } from "./map-view.js";

const COMMON_PATH_STYLE = { color: "#b84f00", dashArray: "8 7", className: "common-path" };

export class AnnotationLayer {
  #marks = L.layerGroup();

  /**
   * @param {EditorStore} editor
   * @param {L.Map} map
   * @param {FindingList} findings
   */
  constructor(editor, map, findings) {
    this.editor = editor;
    this.map = map;
    this.findings = findings;
    this.#marks.addTo(map);
    editor.on(
      ["answer", "view"],
      holdWhilePressed(() => this.#drawMarks()),
    );
  }

  #drawMarks() {
    const { answer, error, view } = this.editor;
    this.#marks.clearLayers();
    if (!answer || error) return;
    this.#drawScale(answer);
    this.#drawFindings();
    // The rest is about one walker, and would hide the queues of an evacuation.
    if (answer.evacuation) return;
    if (answer.route?.status === "escaped")
      createRouteLine(answer.route, view.floor, { color: ELEMENT_TYPES.start.colour }).addTo(this.#marks);
    this.#drawCommonPath(answer);
    const { farthest, leastLeaveBy } = answer.survey;
    if (farthest) this.#addFlag(farthest.cell, `Farthest: ${formatDistance(answer, farthest.distance)}`);
    if (leastLeaveBy) this.#addFlag(leastLeaveBy.cell, `Leave by ${formatTime(answer, leastLeaveBy.leaveBy)}`);
  }

  #drawFindings() {
    const { view } = this.editor;
    for (const { cell, number, text, actions } of this.findings.list()) {
      if (!cell || toMapPoint(cell).floor !== view.floor) continue;
      const content = createElement(
        "div",
        { onclick: () => this.map.closePopup() },
        createElement("p", {}, text),
        createButtons(actions),
      );
      const icon = L.divIcon({
        html: createElement("span", { className: "pin finding" }, String(number)),
        className: "",
        iconSize: [22, 22],
        iconAnchor: [-2, -2],
      });
      L.marker(toLatLng(toMapPoint(cell)), { icon, title: `Finding ${number}`, zIndexOffset: 200 })
        .bindPopup(content, { closeButton: false })
        .addTo(this.#marks);
    }
  }

  /** @param {Answer} answer */
  #drawCommonPath(answer) {
    const { commonPath } = answer.survey;
    if (!commonPath || commonPath.waypoints.length < 2) return;
    const { waypoints, distance } = commonPath;
    const mapPoints = waypoints.map(toMapPoint);
    const legs = mapPoints
      .slice(1)
      .map((end, index) => [mapPoints[index], end])
      .filter((ends) => ends.every(({ floor }) => floor === this.editor.view.floor))
      .map((ends) => ends.map(toLatLng));
    createOutlinedLine(legs, COMMON_PATH_STYLE).addTo(this.#marks);
    this.#addFlag(waypoints[waypoints.length - 1], "Choice or exit");
    // The start of the path often has the flag of the farthest point and a finding's pin, so the label is below both.
    this.#addFlag(waypoints[0], `Common path: ${formatDistance(answer, distance)}`, {
      direction: "bottom",
      offset: [0, 20],
    });
  }

  /** @param {Answer} answer */
  #drawScale(answer) {
    const { scales } = answer;
    const scale =
      scales.find(({ floor }) => floor === this.editor.view.floor) ?? scales.find(({ floor }) => floor === "");
    if (!scale) return;
    const line = L.polyline(scale.ends, {
      color: "#1b1f24",
      weight: 2,
      dashArray: "6 4",
      interactive: false,
      className: "scale-line",
    }).addTo(this.#marks);
    for (const end of scale.ends)
      L.circleMarker(end, { radius: 3, color: "#1b1f24", fillOpacity: 1, interactive: false }).addTo(this.#marks);
    createTooltip(line.getBounds().getCenter(), `Scale: ${formatDistance(answer, scale.metres)}`).addTo(this.#marks);
  }

  /**
   * @param {Position} position
   * @param {string} text
   * @param {L.TooltipOptions} [options]
   */
  #addFlag(position, text, options) {
    const mapPoint = toMapPoint(position);
    if (mapPoint.floor !== this.editor.view.floor) return;
    L.circleMarker(toLatLng(mapPoint), {
      radius: 6,
      color: "white",
      weight: 2,
      fillColor: "#1b1f24",
      fillOpacity: 1,
      interactive: false,
    }).addTo(this.#marks);
    createTooltip(toLatLng(mapPoint), text, { className: "flag", ...options }).addTo(this.#marks);
  }
}
