/** Shows the escape route from the pointer's position or, with the layer tool, the layer there. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {LayerPanel} from "./layer-panel.js" */
/** @import {Toolbar} from "./toolbar.js" */
/** @import {MapPoint, Route} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { coalesceCalls, getJson } from "./api-client.js";
import { snapToFloor } from "./coordinates.js";
import { byId } from "./dom.js";
import { describeRoute } from "./formatting.js";
import { createRouteLine, getFloorBounds } from "./map-view.js";

/**
 * @param {EditorStore} editor
 * @param {L.Map} map
 * @param {Toolbar} toolbar
 * @param {LayerPanel} layerPanel
 */
export function connectHoverRoute(editor, map, toolbar, layerPanel) {
  const line = L.layerGroup().addTo(map);
  /** @type {MapPoint | undefined} */
  let hovered;
  const updateRoute = coalesceCalls(async () => {
    const mapPoint = hovered;
    const { answer, error } = editor;
    if (mapPoint && toolbar.current === "layer") {
      line.clearLayers();
      const name = await layerPanel.pick(mapPoint);
      byId("pointer").textContent = name === undefined ? "No layer is here." : `Layer: ${name}`;
      return;
    }
    /** @type {Route | undefined} */
    const route = mapPoint && answer && !error ? (await getJson("way", mapPoint))?.route : undefined;
    line.clearLayers();
    if (mapPoint && route?.status === "escaped")
      createRouteLine(route, mapPoint.floor, { color: "#1b1f24", weight: 3, dashArray: "1 6" }).addTo(line);
    byId("pointer").textContent = mapPoint
      ? `(${editor.coordinates.formatPosition(mapPoint)}) ${route && answer ? describeRoute(answer, route) : ""}`
      : "Point anywhere to see the way out from there.";
  });
  /** @param {L.LatLng} [point] */
  const setHovered = (point) => {
    const { floor } = editor;
    hovered =
      floor && point && getFloorBounds(floor).contains(point) ? snapToFloor(floor, point.lat, point.lng) : undefined;
    updateRoute();
  };
  map.on("mousemove click", (event) => setHovered(/** @type {L.LeafletMouseEvent} */ (event).latlng));
  map.on("mouseout", () => setHovered());
  editor.on(["view"], () => setHovered());
  editor.on(["answer"], updateRoute);
}
