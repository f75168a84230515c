/** Formats results with their units. A map without a scale has distances in cells, and times in steps. */

/** @import {Answer, Route} from "./types.js" */
import { toMapPoint } from "./coordinates.js";

const METRES_PER_FOOT = 0.3048;

/** @param {number} value */
export function formatNumber(value) {
  return value.toLocaleString("en", { maximumFractionDigits: 2, useGrouping: false });
}

/**
 * @param {boolean} hasScale
 * @returns {Record<string, string>} The unit of a bare number of each quantity.
 */
export function listUnits(hasScale) {
  return hasScale
    ? { length: "m", area: "m²", time: "s", speed: "m/s" }
    : { length: "cells", area: "cells", time: "steps", speed: "cells/step" };
}

/**
 * @param {Answer} answer
 * @param {number} distance
 */
export function formatDistance({ cellSize, isImperial }, distance) {
  if (isImperial) return `${formatNumber(distance / METRES_PER_FOOT)} ft`;
  return `${formatNumber(distance)} ${listUnits(Boolean(cellSize)).length}`;
}

/**
 * @param {Answer} answer
 * @param {number} width In metres.
 */
export function formatWidth({ isImperial }, width) {
  if (isImperial) return `${formatNumber((12 * width) / METRES_PER_FOOT)} in`;
  return width < 0.1 ? `${formatNumber(1000 * width)} mm` : `${width.toFixed(2)} m`;
}

/** @param {number} count */
export function formatPeople(count) {
  return `${count} ${count === 1 ? "person" : "people"}`;
}

/**
 * @param {Answer} answer
 * @param {number} time
 */
export function formatTime({ cellSize }, time) {
  return `${formatNumber(time)} ${listUnits(Boolean(cellSize)).time}`;
}

/** @param {number} seconds A time of an evacuation, which is rounded to a tenth. */
export function formatSeconds(seconds) {
  return `${formatNumber(Number(seconds.toFixed(1)))} s`;
}

/**
 * @param {Answer} answer
 * @param {number} cellCount
 */
export function formatCellArea(answer, cellCount) {
  return formatArea(answer, cellCount * (answer.cellSize ?? 1) ** 2);
}

/**
 * @param {Answer} answer
 * @param {number} area In square metres, or in cells without a scale.
 */
export function formatArea({ cellSize, isImperial }, area) {
  if (isImperial) return `${formatNumber(area / METRES_PER_FOOT ** 2)} ft²`;
  return `${formatNumber(area)} ${listUnits(Boolean(cellSize)).area}`;
}

/**
 * @param {Answer} answer
 * @param {Route} route
 */
export function describeRoute(answer, route) {
  if (route.status !== "escaped") return describeFailure(answer, route);
  const margin = route.margin === null ? "" : `, ${formatTime(answer, route.margin)} to spare`;
  const links = route.legs.flatMap(({ link, to }) =>
    to ? [`${link || "the link"}${toMapPoint(to).floor && ` to ${toMapPoint(to).floor}`}`] : [],
  );
  return [
    `${formatDistance(answer, route.distance)} to ${route.exit}, in ${formatTime(answer, route.time)}${margin}.`,
    links.length > 0 && `Take ${links.join(", then ")}.`,
    route.directions && `Then: ${route.directions}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Answer} answer
 * @param {Exclude<Route, {status: "escaped"}>} route
 */
function describeFailure(answer, { status, refuge }) {
  if (status === "no-exit") return "No exit works.";
  if (status === "cut-off")
    return answer.hasLockedDoors
      ? "Walls and locked doors leave no way out. Fire still passes a locked door."
      : "Walls leave no way out.";
  if (!refuge || refuge.until === 0) return "Caught: every way out is lost in time.";
  const { floor, row, col } = toMapPoint(refuge.cell);
  const duration =
    refuge.until === null ? "the fire never reaches it" : `it holds for ${formatTime(answer, refuge.until)}`;
  return `Caught. The best refuge is at (${row}, ${col})${floor && ` on ${floor}`}; ${duration}.`;
}
