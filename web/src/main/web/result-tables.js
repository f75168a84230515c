/** The result tables and the heat map's legend. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {MapView} from "./map-view.js" */
/** @import {Answer, Farthest} from "./types.js" */
import { createCheckTable } from "./check-table.js";
import { byId, createElement, holdWhilePressed } from "./dom.js";
import {
  describeRoute,
  formatArea,
  formatCellArea,
  formatDistance,
  formatNumber,
  formatPeople,
  formatSeconds,
  formatTime,
  formatWidth,
} from "./formatting.js";

const MAX_ROWS = 200;

/**
 * @param {EditorStore} editor
 * @param {MapView} mapView
 */
export function connectResults(editor, mapView) {
  const showResults = holdWhilePressed(() => {
    const answer = editor.error ? undefined : editor.answer;
    byId("results").replaceChildren(
      ...(answer ? [...createCheckTable(answer, mapView), ...createSections(answer)] : []),
    );
    byId("key").replaceChildren(...(answer ? createLegend(answer) : []));
  });
  editor.on(["answer"], showResults);
}

/** @param {Answer} answer */
function createSections(answer) {
  const { survey, route, risk, fire: threatened, isCheck } = answer;
  /** @param {Farthest | {distance: number | null} | null} far */
  const distance = (far) => (typeof far?.distance === "number" ? formatDistance(answer, far.distance) : "–");
  /** @param {number} chance A value below 1 is never rounded to 100%. */
  const percent = (chance) => (chance < 1 && chance > 0.9999 ? ">99.99%" : `${formatNumber(100 * chance)}%`);
  return [
    ...(route ? [createElement("h2", {}, "From the start"), createElement("p", {}, describeRoute(answer, route))] : []),
    ...createTable(`Chance of escape: ${percent(risk?.escapeProbability ?? 0)}`, risk?.exits, {
      Exit: ({ name }) => name,
      "Safe way": distance,
      Fails: ({ failure }) => percent(failure),
      Used: ({ useProbability }) => percent(useProbability),
    }),
    ...createTable("Exits", risk && !answer.hasRules ? [] : survey.exits, {
      Exit: ({ name }) => name,
      Serves: ({ serves }) => formatCellArea(answer, serves),
      "Clear width": ({ clearWidth }) => (clearWidth ? formatWidth(answer, clearWidth) : undefined),
      "Nearest for": ({ occupants }) => (occupants === undefined ? undefined : formatPeople(occupants)),
    }),
    ...createTable("Rooms", survey.rooms, {
      Room: ({ name, label = "" }) => `${name} ${label}`.trim(),
      Area: ({ area }) => formatArea(answer, area),
      People: ({ occupants }) => occupants?.toString(),
      Farthest: ({ farthest }) => distance(farthest),
      "Common path": ({ commonPath }) => (commonPath === undefined ? undefined : distance({ distance: commonPath })),
      "Leave by": ({ leaveBy, farthest }) =>
        !threatened ? undefined : leaveBy !== null ? formatTime(answer, leaveBy) : farthest ? "any time" : "–",
      Verdict: ({ passed }) =>
        !isCheck ? undefined : passed === null ? "unchecked" : passed ? "✓ passed" : "✕ failed",
    }),
    ...createTable("If one is lost", survey.loseEach, {
      Lost: ({ name }) => name,
      Farthest: ({ farthest }) => distance(farthest),
      "Newly trapped": ({ newlyCutOff, newlyCaught }) => formatCellArea(answer, newlyCutOff + newlyCaught),
      "Over the limit": ({ overLimit }) => (isCheck ? formatCellArea(answer, overLimit) : undefined),
    }),
    ...createTable("A fire in each room", survey.fireEach, {
      "Fire in": ({ name }) => name,
      "Caught outside it": ({ area }) => formatArea(answer, area),
    }),
    ...(!route && survey.farthest
      ? [createElement("p", { className: "quiet" }, "Place a start to get its route.")]
      : []),
    ...answer.notes.map((note) => createElement("p", { className: "quiet" }, note)),
  ];
}

/**
 * @template T
 * @param {string} title May be empty.
 * @param {T[] | undefined} items One for each row. Without any, there is no table.
 * @param {Record<string, (item: T) => Node | string | undefined>} formatters By heading. A column with no value is omitted.
 */
export function createTable(title, items, formatters) {
  if (!items?.length) return [];
  const shown = items.slice(0, MAX_ROWS);
  const columns = Object.entries(formatters).filter(([, format]) => shown.some((item) => format(item) !== undefined));
  const header = createElement("tr", {}, ...columns.map(([heading]) => createElement("th", {}, heading)));
  const rows = shown.map((item) =>
    createElement("tr", {}, ...columns.map(([, format]) => createElement("td", {}, format(item) ?? "–"))),
  );
  return [...(title ? [createElement("h2", {}, title)] : []), createElement("table", {}, header, ...rows)];
}

/** @param {Answer} answer */
function createLegend(answer) {
  const { scale, survey } = answer;
  const bar = createElement("i", { className: "scale" });
  bar.style.background = `linear-gradient(to right, ${scale.stops.join()})`;
  if (scale.colours === "rset")
    return [createElement("span", {}, "Last occupied (RSET) 0", bar, formatSeconds(scale.most))];
  if (scale.colours === "margin") {
    return [
      createElement("span", {}, "Margin 0", bar, `${formatSeconds(scale.most)} or more`),
      createElement("span", {}, createElement("i", { className: "caught" }), "negative margin"),
    ];
  }
  const isLeaveBy = scale.colours === "leave-by";
  const patterns = {
    "cut-off": ["no way out", survey.exits.length && survey.cutOff],
    over: ["over the limit", survey.overLimit],
    caught: ["caught", survey.caught],
    ignored: ["not checked", survey.ignored],
    furniture: ["excused as furniture", survey.furniture],
  };
  return [
    ...(survey.farthest
      ? [
          createElement(
            "span",
            {},
            isLeaveBy ? "Leave by 0" : "Distance 0",
            bar,
            (isLeaveBy ? formatTime : formatDistance)(answer, scale.most),
          ),
        ]
      : []),
    ...Object.entries(patterns).flatMap(([className, [label, count]]) =>
      count ? [createElement("span", {}, createElement("i", { className }), String(label))] : [],
    ),
  ];
}
