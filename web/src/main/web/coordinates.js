/** Converts between a file's points, a result's positions and map coordinates. */
/** @import {Floor, MapPoint, Position} from "./types.js" */
/** @import {Point, Scenario} from "./scenario.js" */
import { isOn } from "./values.js";

/**
 * @param {Position} position
 * @returns {MapPoint}
 */
export function toMapPoint(position) {
  const [row, col] = position.slice(-2).map(Number);
  return { floor: position.length > 2 ? String(position[0]) : "", row, col };
}

/**
 * The size of a cell in map coordinates.
 *
 * @param {Floor} floor
 * @param {number} axis 0 for its height and 1 for its width, which differ if the file's pixels are not square.
 */
export function getCellSize({ corners, cells }, axis = 0) {
  return (corners[1][axis] - corners[0][axis]) / cells[axis];
}

/**
 * Whether positions on `floor` are the indices of pixels or cells, whose first has its corner at -0.5.
 *
 * @param {Floor} floor
 */
export function hasPixels({ corners }) {
  return corners[0].every((value) => value === -0.5);
}

/**
 * Clamps a point to `floor` and rounds it to cell precision. Only vector pages use decimals.
 *
 * @param {Floor} floor
 * @param {number} row
 * @param {number} col
 * @returns {MapPoint}
 */
export function snapToFloor(floor, row, col) {
  const [first, last] = floor.corners;
  const digits = hasPixels(floor) ? 0 : Math.max(0, Math.ceil(-Math.log10(getCellSize(floor)) - 0.01));
  /** @type {(value: number, axis: number) => number} */
  const clamp = (value, axis) =>
    Number(
      Math.max(
        Math.ceil(first[axis] * 10 ** digits) / 10 ** digits,
        Math.min(value, last[axis] - 0.6 / 10 ** digits),
      ).toFixed(digits),
    );
  return { floor: floor.name, row: clamp(row, 0), col: clamp(col, 1) };
}

/** The coordinates of one scenario's points. */
export class Coordinates {
  /**
   * @param {Scenario} scenario
   * @param {Floor[]} floors
   */
  constructor(scenario, floors) {
    this.isXy = isOn(scenario.settings.xy);
    this.floors = floors;
  }

  /**
   * @param {Point} point
   * @returns {MapPoint}
   */
  mapPoint({ floor, numbers }) {
    const name = floor || (this.floors[0]?.name ?? "");
    const [x, y] = numbers.map(Number);
    const position = this.#toFile(name).inverse().transformPoint({ x, y });
    return { floor: name, row: position.x, col: position.y };
  }

  /**
   * @param {MapPoint} mapPoint
   * @returns {Point}
   */
  point({ floor, row, col }) {
    const { x, y } = this.#toFile(floor).transformPoint({ x: row, y: col });
    return { floor, numbers: [x, y].map((value) => String(Number(value.toFixed(4)))) };
  }

  /**
   * Formats `mapPoint` in X and Y if its map has them, as findings do.
   *
   * @param {MapPoint} mapPoint
   */
  formatPosition(mapPoint) {
    if (!this.floors.find(({ name }) => name === mapPoint.floor)?.world) return this.point(mapPoint).numbers.join(", ");
    const { x, y } = this.#toXy(mapPoint.floor).transformPoint({ x: mapPoint.row, y: mapPoint.col });
    return `x ${Number(x.toFixed(2))}, y ${Number(y.toFixed(2))}`;
  }

  /**
   * The transform from (row, col) to the file's coordinates.
   *
   * @param {string} name
   */
  #toFile(name) {
    return this.isXy ? this.#toXy(name) : new DOMMatrix();
  }

  /** @param {string} name */
  #toXy(name) {
    const floor = this.floors.find((known) => known.name === name);
    if (!floor?.world) return new DOMMatrix([0, 1, 1, 0, 0, 0]);
    const [[top, left], [bottom, right]] = floor.corners;
    const [[x, y], below, beside] = floor.world;
    return new DOMMatrix([below[0] - x, below[1] - y, beside[0] - x, beside[1] - y, x, y])
      .scale(1 / (bottom - top), 1 / (right - left))
      .translate(-top, -left);
  }
}
