/** Shows the verdict and its findings or, until there is one, the next step. */

/** @import {Actions} from "./dom.js" */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {FindingList} from "./findings.js" */
/** @import {MapView} from "./map-view.js" */
/** @import {Toolbar} from "./toolbar.js" */
/** @import {Answer, Position} from "./types.js" */
import { toMapPoint } from "./coordinates.js";
import { byId, createButtons, createElement, holdWhilePressed } from "./dom.js";
import { getFloorSetting } from "./floors.js";
import { formatCellArea, formatDistance, formatTime } from "./formatting.js";
import { focusRules } from "./rules-form.js";
import { isGiven } from "./values.js";

/** @typedef {{text: string, cell?: Position, actions?: Actions, number?: number}} Advice A finding has the number of its pin. */

const MAX_FINDINGS = 30;

export class VerdictPanel {
  /**
   * @param {EditorStore} editor
   * @param {MapView} mapView
   * @param {Toolbar} toolbar
   * @param {FindingList} findings
   */
  constructor(editor, mapView, toolbar, findings) {
    this.editor = editor;
    this.mapView = mapView;
    this.toolbar = toolbar;
    this.findings = findings;
    editor.on(["scenario"], () => (byId("verdict").ariaBusy = "true"));
    editor.on(
      ["answer"],
      holdWhilePressed(() => this.#show()),
    );
    byId("verdict").append(createElement("h2", {}, "Reading the plan…"));
    // The header repeats the title while the verdict is scrolled out of view.
    new IntersectionObserver(([{ isIntersecting }]) => (byId("headline").hidden = isIntersecting)).observe(
      byId("verdicts"),
    );
  }

  #show() {
    const [className, title, ...advice] = this.#describeVerdict();
    byId("headline").textContent = this.editor.evacuation?.headline ?? title;
    Object.assign(byId("verdict"), { className, ariaBusy: String(this.editor.isStale) }).replaceChildren(
      createElement("h2", {}, title),
      ...advice.flatMap(({ text, cell, actions, number }) => [
        createElement(
          "p",
          {},
          ...(number ? [createElement("span", { className: "pin finding" }, String(number))] : []),
          text,
          ...(cell ? [createElement("button", { onclick: () => this.mapView.reveal(toMapPoint(cell)) }, "Show")] : []),
        ),
        ...(actions ? [createButtons(actions)] : []),
      ]),
    );
  }

  /** @returns {[className: string, title: string, ...advice: Advice[]]} */
  #describeVerdict() {
    const { editor, toolbar } = this;
    const { answer, error } = editor;
    const scaleSteps = this.#listScaleSteps();
    if (error || !answer) {
      const actions = editor.undoStack.length > 0 ? { "Undo the last change": () => editor.undo() } : undefined;
      return ["failed", "! No answer", { text: error, actions }, ...scaleSteps];
    }
    const { survey } = answer;
    const layerStep = {
      text: "All lines are read as walls. Some may be furniture or notes.",
      actions: { "Choose the layers": () => toolbar.use("layer") },
    };
    if (survey.exits.length === 0) {
      const needsLayers =
        editor.floor?.hasPicture &&
        !answer.isModel &&
        !isGiven(getFloorSetting(editor.scenario.settings, editor.view.floor, "layers"));
      const text = answer.isModel
        ? "No door leads outdoors at ground level. Select one and make it an exit, or mark an exit."
        : "Mark each exit, from one side to the other.";
      return [
        "",
        "Next steps",
        ...scaleSteps,
        ...(needsLayers ? [layerStep] : []),
        { text, actions: { "Mark an exit": () => toolbar.use("exit") } },
        ...this.#listFindings(),
      ];
    }
    const steps = [...this.#listExtremes(answer), ...scaleSteps, ...this.#listFindings()];
    if (survey.advice) steps.push(layerStep);
    if (!answer.isCheck) {
      return [
        "",
        "No limit yet",
        ...steps,
        {
          text: "Give the longest way out that you allow, or other rules, to get a verdict.",
          actions: { "Set a limit": focusRules },
        },
      ];
    }
    if (!survey.passed) return ["failed", `✕ ${describeFailure(answer)}`, ...steps];
    const { accepted = [] } = survey;
    return [
      "passed",
      `✓ ${describePass(answer)}${accepted.length > 0 ? ", with accepted findings" : ""}`,
      ...steps,
      ...accepted.map(({ description }) => ({ text: `Accepted: ${description}` })),
      { text: ["That holds with the open exits all working.", ...describeUnjudgedFloor(answer)].join(" ") },
    ];
  }

  /**
   * @param {Answer} answer
   * @returns {Advice[]}
   */
  #listExtremes(answer) {
    const { farthest, leastLeaveBy } = answer.survey;
    if (!farthest) return [{ text: "No floor can reach an exit." }];
    /** @type {(text: string, cell: Position) => Advice} */
    const locate = (text, cell) => {
      const { floor } = toMapPoint(cell);
      return { text: `${text}${floor && `, on ${floor}`}.`, cell: floor ? cell : undefined };
    };
    return [
      locate(`The farthest point is ${formatDistance(answer, farthest.distance)} from ${farthest.exit}`, farthest.cell),
      ...(leastLeaveBy
        ? [locate(`The least leave-by time is ${formatTime(answer, leastLeaveBy.leaveBy)}`, leastLeaveBy.cell)]
        : []),
    ];
  }

  /** @returns {Advice[]} */
  #listFindings() {
    const all = this.findings.list();
    return [
      ...all.slice(0, MAX_FINDINGS),
      ...(all.length > MAX_FINDINGS ? [{ text: `${all.length - MAX_FINDINGS} more findings are on the plan.` }] : []),
    ];
  }

  /** @returns {Advice[]} A step for each floor that has no scale, though it is a picture or another floor has one. */
  #listScaleSteps() {
    const { editor, toolbar } = this;
    const isScaleUsed = editor.floors.some(({ hasScale }) => hasScale);
    return editor.floors
      .filter(({ hasScale, hasPicture }) => !hasScale && (hasPicture || isScaleUsed))
      .map(({ name }) => ({
        text: `Set the scale${name && ` of ${name}`}, so that distances are in metres and doors can be found.`,
        actions: {
          "Set the scale": () => {
            editor.show({ floor: name });
            toolbar.use("scale");
          },
        },
      }));
  }
}

/** @param {Answer} answer */
function describeFailure(answer) {
  const { limit, hasRules, survey } = answer;
  const { checks = [], overLimit } = survey;
  const failedCount = checks.filter(({ passed }) => !passed).length;
  if (!hasRules && limit !== null && overLimit > 0) return `Failed the limit of ${formatDistance(answer, limit)}`;
  return hasRules && failedCount > 0 ? `Failed checks: ${failedCount} of ${checks.length}` : "Failed: see the findings";
}

/** @param {Answer} answer */
function describePass(answer) {
  const { limit, hasRules } = answer;
  return hasRules || limit === null ? "Passed: every rule is met" : `Passed: within ${formatDistance(answer, limit)}`;
}

/** @param {Answer} answer */
function describeUnjudgedFloor(answer) {
  const { ignored, furniture, excused } = answer.survey;
  return Object.entries({
    "not checked": ignored,
    "excused as furniture": furniture,
    "excused as too small to be a room": excused,
  }).flatMap(([status, cellCount]) => (cellCount ? [`${formatCellArea(answer, cellCount)} is ${status}.`] : []));
}
