/** The table of required against provided, in the server's wording. */
/** @import {MapView} from "./map-view.js" */
/** @import {Answer} from "./types.js" */
import { toMapPoint } from "./coordinates.js";
import { createElement } from "./dom.js";

/**
 * Returns no elements if the report has no such table. A click on a row shows its position.
 *
 * @param {Answer} answer
 * @param {MapView} mapView
 */
export function createCheckTable({ checkRows, survey: { checks = [] } }, mapView) {
  if (checkRows.length === 0) return [];
  const headings = ["Rule", "Required", "Provided", "Result"].map((text) => createElement("th", {}, text));
  const rows = checks.map(({ cell, passed }, index) => {
    const { Rule, Where, Required, Provided, Result, Clause } = checkRows[index];
    return createElement(
      "tr",
      { className: passed ? "" : "failed", onclick: () => mapView.pinpoint(toMapPoint(cell), `${Rule}: ${Provided}`) },
      createElement(
        "td",
        {},
        // The button makes the row reachable by keyboard; its click bubbles to the row.
        createElement("button", { title: "Show it on the plan" }, Rule),
        createElement("div", {}, Where),
        createElement("div", { className: "quiet" }, Clause ?? ""),
      ),
      ...[Required, Provided, Result].map((text) => createElement("td", {}, text)),
    );
  });
  return [
    createElement("h2", {}, "Checks"),
    createElement("table", { id: "checks" }, createElement("tr", {}, ...headings), ...rows),
  ];
}
