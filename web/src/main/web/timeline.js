/** Animates the hazard, from the arrival times that the server computes, with the runner or the people of an evacuation. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Escape, MapPoint} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { coalesceCalls, get } from "./api-client.js";
import { toMapPoint } from "./coordinates.js";
import { byId, createElement, onChoice } from "./dom.js";
import { formatTime } from "./formatting.js";
import { getFloorBounds, toLatLng } from "./map-view.js";
import { PeopleLayer } from "./people-layer.js";

const PLAY_MILLIS = 10_000;
const EVACUATION_PLAY_MILLIS = 20_000;
/** ABGR colours of the hazard, and of the stripes that distinguish it without relying on hue. */
const FLAME = 0xb0005ed5;
const STRIPE = 0xd000348a;

/**
 * The runner's position after `distance` along `route`. On a link it stays at the entry point.
 *
 * @param {Escape} route
 * @param {number} distance
 * @returns {MapPoint}
 */
function interpolatePosition(route, distance) {
  const mapPoints = route.waypoints.map(toMapPoint);
  let remaining = distance;
  for (const [i, leg] of route.legs.entries()) {
    if (remaining < leg.distance) {
      const fraction = leg.link === undefined ? remaining / leg.distance : 0;
      const [from, to] = [mapPoints[i], mapPoints[i + 1]];
      return {
        floor: from.floor,
        row: from.row + fraction * (to.row - from.row),
        col: from.col + fraction * (to.col - from.col),
      };
    }
    remaining -= leg.distance;
  }
  return mapPoints[mapPoints.length - 1];
}

export class Timeline {
  #slider = byId("time", HTMLInputElement);
  #canvas = createElement("canvas");
  /** Leaflet's SVG overlay accepts any element, including a canvas. */
  #fire = L.svgOverlay(/** @type {any} */ (this.#canvas), L.latLngBounds([0, 0], [1, 1]), {
    pane: "ground",
    zIndex: 9,
    className: "cells",
  });
  #runner = L.circleMarker([0, 0], {
    radius: 8,
    color: "white",
    weight: 3,
    fillColor: "#1b1f24",
    fillOpacity: 1,
    interactive: false,
    className: "runner",
    pane: "markerPane",
  });
  /** @type {Float32Array | undefined} The hazard arrival time of each block of the current floor, fetched lazily. */
  #times;
  #isPlaying = false;

  /** Until the user sets the time, a simulated fire is shown as it is when the position with the least leave-by is lost. */
  #isTimeSet = false;

  /**
   * @param {EditorStore} editor
   * @param {L.Map} map
   */
  constructor(editor, map) {
    this.editor = editor;
    this.map = map;
    this.people = new PeopleLayer(editor, map);
    map.on("zoomend", this.#draw);
    editor.on(["answer", "view"], () => {
      this.#times = undefined;
      byId("timeline").hidden = Boolean(editor.error) || !(editor.answer?.fire || this.#route || editor.evacuation);
      byId("follow-label").hidden = !this.#route || editor.floors.length < 2;
      const defaultTime = editor.evacuation ? 0 : (editor.answer?.fire?.criticalTime ?? 0);
      if (!this.#isTimeSet) this.#slider.valueAsNumber = defaultTime / (this.#end || 1);
      this.#draw();
    });
    this.#slider.max = "1";
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    byId("play").onclick = () => this.toggle();
    // People replace the colours, so choosing colours rewinds them.
    onChoice(byId("colours"), () => {
      if (!editor.view.showsPeople) return;
      if (this.#isPlaying) this.toggle();
      this.#seek(0);
    });
  }

  get #route() {
    const route = this.editor.answer?.route;
    return route?.status === "escaped" && !this.editor.evacuation ? route : undefined;
  }

  /** The slider's end time: when an evacuation is over, or else when the fire has stopped spreading, and the runner or the farthest person is out. */
  get #end() {
    const { answer, evacuation } = this.editor;
    if (evacuation) return evacuation.endTime * (1 + 1e-6);
    return Math.max((answer?.delay ?? 0) + (this.#route?.time ?? answer?.longestWalk ?? 0), answer?.fire?.endTime ?? 0);
  }

  toggle() {
    this.#isPlaying = !this.#isPlaying && !byId("timeline").hidden;
    byId("play").textContent = this.#isPlaying ? "Pause" : "Play";
    const duration = this.editor.evacuation ? EVACUATION_PLAY_MILLIS : PLAY_MILLIS;
    const startTime = performance.now() - (this.#slider.valueAsNumber % 1) * duration;
    const frame = () => {
      if (!this.#isPlaying) return;
      this.#seek((performance.now() - startTime) / duration);
      if (this.#slider.valueAsNumber < 1) requestAnimationFrame(frame);
      else this.toggle();
    };
    frame();
  }

  /** @param {number} fraction */
  #seek(fraction) {
    this.#isTimeSet = true;
    this.#slider.valueAsNumber = fraction;
    const floor = this.#runnerPosition?.floor ?? this.editor.view.floor;
    if (byId("follow", HTMLInputElement).checked && floor !== this.editor.view.floor) this.editor.show({ floor });
    this.#draw();
  }

  get #time() {
    return this.#slider.valueAsNumber * this.#end;
  }

  get #runnerPosition() {
    const route = this.#route;
    const walked = Math.max(0, this.#time - (this.editor.answer?.delay ?? 0));
    return route && interpolatePosition(route, route.time > 0 ? (walked / route.time) * route.distance : 0);
  }

  #draw = coalesceCalls(async () => {
    const { floor, answer } = this.editor;
    const isOn = this.#slider.valueAsNumber > 0 && !byId("timeline").hidden;
    const mapPoint = this.#runnerPosition;
    byId("clock").textContent = answer ? formatTime(answer, Number(this.#time.toFixed(1))) : "";
    if (isOn && mapPoint && mapPoint.floor === floor?.name) this.#runner.setLatLng(toLatLng(mapPoint)).addTo(this.map);
    else this.#runner.remove();
    const showsPeople = isOn && Boolean(this.editor.evacuation);
    if (showsPeople !== Boolean(this.editor.view.showsPeople)) this.editor.show({ showsPeople });
    await Promise.all([this.people.draw(isOn ? this.#time : undefined), this.#drawFire(isOn)]);
  });

  /** @param {boolean} isOn */
  async #drawFire(isOn) {
    const { floor, answer } = this.editor;
    if (!isOn || !floor || !answer?.fire) return void this.#fire.remove();
    const table =
      this.#times ??
      (await get("fire", { floor: floor.name }).then(
        async (response) => new Float32Array(await response.arrayBuffer()),
        () => undefined,
      ));
    if (!table || floor !== this.editor.floor) return;
    this.#times = table;
    const [rows, cols, side] = table;
    // A small plan gets several pixels to a block, to have room for stripes.
    const zoom = Math.ceil(400 / Math.max(rows, cols));
    const image = new ImageData(cols * zoom, rows * zoom);
    const pixels = new Uint32Array(image.data.buffer);
    // The table has single precision.
    const time = Math.fround(this.#time * (1 + 1e-9));
    for (let y = 0, i = 0; y < image.height; y++) {
      for (let x = 0; x < image.width; x++, i++) {
        if (table[3 + Math.floor(y / zoom) * cols + Math.floor(x / zoom)] <= time)
          pixels[i] = (y + cols * zoom - x) % 6 === 0 ? STRIPE : FLAME;
      }
    }
    Object.assign(this.#canvas, { width: image.width, height: image.height })
      .getContext("2d")
      ?.putImageData(image, 0, 0);
    this.#fire.setBounds(getFloorBounds(floor, [rows * side, cols * side])).addTo(this.map);
  }
}
