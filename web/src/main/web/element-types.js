/** The element types that a scenario can add to a plan. */

/**
 * @typedef {object} ElementType
 * @property {string} key Its key in a scenario file.
 * @property {string} label
 * @property {string} shortcut Also the letter on its pin.
 * @property {string} colour
 * @property {string} hint Empty if the page has no tool for it.
 * @property {string[]} shapes What its tool draws, with the default first: Point, Line, Chain or Polygon.
 * @property {boolean} [needsFloor] Whether a click on ink is moved to the floor beside it.
 * @property {string} [width] The default width of its line, in metres.
 * @property {Record<string, [label: string, quantity?: string]>} fields Its own keys.
 */

/** @type {ElementType["fields"]} */
const WIDTH = { width: ["Width of the line", "length"] };

/** @type {ElementType["fields"]} */
const CLEAR_WIDTH = { "clear-width": ["Clear width", "length"] };

/** @type {Record<string, ElementType>} */
export const ELEMENT_TYPES = {
  exit: {
    key: "exits",
    label: "Exit",
    shortcut: "E",
    colour: "#00805d",
    shapes: ["Line"],
    needsFloor: true,
    hint: "Click one side of the exit, then the other. For a single point, click it twice.",
    fields: { name: ["Name"], ...CLEAR_WIDTH, failure: ["Chance that it fails"], directions: ["Directions"] },
  },
  door: {
    key: "doors",
    label: "Door",
    shortcut: "D",
    colour: "#8c6d31",
    shapes: ["Line"],
    width: "0.3",
    hint: "Click one side of the door, then the other.",
    fields: { name: ["Name"], ...CLEAR_WIDTH, holds: ["Time that it holds", "time"], ...WIDTH },
  },
  wall: {
    key: "walls",
    label: "Wall",
    shortcut: "W",
    colour: "#3d434c",
    shapes: ["Line", "Chain", "Polygon"],
    width: "0.1",
    hint: "Click both ends of the wall.",
    fields: WIDTH,
  },
  opening: {
    key: "openings",
    label: "Opening",
    shortcut: "O",
    colour: "#2b8cbe",
    shapes: ["Line", "Polygon"],
    width: "0.4",
    hint: "Click both ends of the line to erase.",
    fields: WIDTH,
  },
  ignore: {
    key: "ignore",
    label: "Ignore",
    shortcut: "I",
    colour: "#59616c",
    shapes: ["Point", "Polygon"],
    needsFloor: true,
    hint: "Click floor where nobody can be, such as a lift shaft. It will not be checked.",
    fields: {},
  },
  room: {
    key: "rooms",
    label: "Room",
    shortcut: "R",
    colour: "#b0307f",
    shapes: ["Point"],
    needsFloor: true,
    hint: "Click inside a room.",
    fields: {
      name: ["Name"],
      use: ["Use"],
      occupants: ["Occupants"],
      protected: ["Protected"],
      speed: ["Walking speed", "speed"],
      "start-delay": ["Time to set off", "time"],
      exit: ["Exit to take"],
    },
  },
  link: {
    key: "links",
    label: "Link",
    shortcut: "L",
    colour: "#7b52ab",
    shapes: ["Line"],
    needsFloor: true,
    hint: "Click one end of the stair or lift. Change the floor, then click the other.",
    fields: {
      name: ["Name"],
      length: ["Length", "length"],
      ...CLEAR_WIDTH,
      flow: ["Flow (people a second)"],
      cost: ["Cost"],
      "one-way": ["One way"],
      "runner-only": ["Closed to fire"],
    },
  },
  start: {
    key: "start",
    label: "Start",
    shortcut: "S",
    colour: "#0072b2",
    shapes: ["Point"],
    needsFloor: true,
    hint: "Click where the runner sets off.",
    fields: {},
  },
  fire: {
    key: "threats",
    label: "Fire",
    shortcut: "F",
    colour: "#d55e00",
    shapes: ["Point"],
    hint: "Click where a fire starts.",
    fields: { speed: ["Speed", "speed"], delay: ["Starts at", "time"] },
  },
  outline: {
    key: "outline",
    label: "Outline",
    shortcut: "B",
    colour: "#1b1f24",
    shapes: ["Polygon"],
    hint: "Click each corner of the building, then the first again.",
    fields: {},
  },
  closed: { key: "closed", label: "Closed", shortcut: "✕", colour: "#59616c", shapes: [], hint: "", fields: {} },
};

/** @param {string} key A key of a scenario file that holds items; `from` is a synonym of `start`. */
export function findElementType(key) {
  return Object.keys(ELEMENT_TYPES).find((kind) => ELEMENT_TYPES[kind].key === key) ?? "start";
}
