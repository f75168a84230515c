/** The evacuation's switch, its settings and its results. */

/** @import {EditorStore} from "./editor-store.js" */
/** @import {MapView} from "./map-view.js" */
/** @import {Toolbar} from "./toolbar.js" */
/** @import {Answer, Evacuation, Position} from "./types.js" */
import { toMapPoint } from "./coordinates.js";
import { byId, createButtons, createElement, holdWhilePressed } from "./dom.js";
import { setOrDelete } from "./edit-commands.js";
import { createFixActions } from "./fixes.js";
import { listIdleInputs, onChange, writeInput } from "./form-controls.js";
import { formatSeconds, formatWidth } from "./formatting.js";
import { createTable } from "./result-tables.js";
import { toText } from "./values.js";

export class EvacuationPanel {
  /**
   * @param {EditorStore} editor
   * @param {MapView} mapView
   * @param {Toolbar} toolbar
   */
  constructor(editor, mapView, toolbar) {
    this.editor = editor;
    this.mapView = mapView;
    this.toolbar = toolbar;
    editor.on(["scenario"], () => (byId("evacuation").ariaBusy = "true"));
    editor.on(["scenario", "view"], () => this.#showSettings());
    editor.on(
      ["answer"],
      holdWhilePressed(() => this.#showResults()),
    );
    byId("evacuate").onclick = () => editor.show({ evacuates: !editor.evacuates });
    onChange("evacuation-settings", (key, value) => editor.edit(({ settings }) => setOrDelete(settings, key, value)));
  }

  #showSettings() {
    const { evacuates, scenario } = this.editor;
    byId("evacuate").ariaPressed = String(evacuates);
    byId("speed", HTMLInputElement).placeholder = evacuates ? "1.19" : "1";
    for (const input of listIdleInputs("evacuation-settings"))
      writeInput(input, toText(scenario.settings[input.name]) || (input.name === "exit-choice" ? "nearest" : ""));
  }

  #showResults() {
    const { answer, error, evacuation, isStale } = this.editor;
    const panel = byId("evacuation");
    panel.hidden = Boolean(error) || !(evacuation || answer?.evacuationError);
    panel.className = evacuation?.result.passed ? "passed" : "failed";
    panel.ariaBusy = String(isStale);
    if (answer && evacuation) panel.replaceChildren(...this.#createResults(answer, evacuation));
    else panel.replaceChildren(...createError(answer?.evacuationError ?? ""));
  }

  /**
   * @param {Answer} answer
   * @param {Evacuation} evacuation
   */
  #createResults(answer, evacuation) {
    const { result, headline, queues, widening, plot } = evacuation;
    const { runs, leastMargin, reasons = [], accepted = [] } = result;
    const sentences = [
      widening,
      queues.length === 0 && result.evacuated > 0 && "Nobody queues.",
      runs?.median &&
        `This is the worst of ${runs.count} runs. The median is ${formatSeconds(runs.median)}, ` +
          `and the 95th percentile ${formatSeconds(runs.p95)}.`,
    ];
    return [
      createElement("h2", {}, headline),
      ...createTable("", queues, {
        "Queue at": ({ name, cell }) => this.#createLocator(name, cell),
        Width: ({ clearWidth }) => (clearWidth > 0 ? formatWidth(answer, clearWidth) : undefined),
        People: ({ maxLength }) => String(maxLength),
        Wait: ({ maxWait }) => formatSeconds(maxWait),
      }),
      ...sentences.flatMap((sentence) => (sentence ? [createElement("p", {}, sentence)] : [])),
      ...(leastMargin
        ? [
            this.#createParagraph(
              `The least margin is ${formatSeconds(leastMargin.aset - leastMargin.rset)}.`,
              leastMargin.cell,
            ),
          ]
        : []),
      createElement("h3", {}, describeVerdict(evacuation)),
      ...reasons.flatMap((finding) => [
        this.#createParagraph(finding.description, finding.cell),
        createButtons(createFixActions(this.editor, this.toolbar, finding)),
      ]),
      ...accepted.map(({ description }) => createElement("p", {}, `Accepted: ${description}`)),
      // The server escapes the names in the plot.
      ...new DOMParser().parseFromString(plot, "text/html").body.children,
      ...createTable("", result.loseEach, {
        "If lost": ({ name }) => name,
        Time: ({ evacuationTime }) => (evacuationTime === null ? "–" : formatSeconds(evacuationTime)),
        Caught: ({ caught }) => String(caught),
        "Cut off": ({ cutOff }) => String(cutOff),
      }),
      createElement("details", {}, createElement("summary", {}, "The model"), createElement("p", {}, result.model)),
    ];
  }

  /**
   * @param {string} text
   * @param {Position} [cell]
   */
  #createParagraph(text, cell) {
    return createElement("p", {}, text, ...(cell ? [this.#createLocator("Show", cell, text)] : []));
  }

  /**
   * Creates a button that points at `cell` on the plan.
   *
   * @param {string} label
   * @param {Position} cell
   * @param {string} popupText
   */
  #createLocator(label, cell, popupText = `Queue at ${label}`) {
    return createElement("button", { onclick: () => this.mapView.pinpoint(toMapPoint(cell), popupText) }, label);
  }
}

/** @param {string} message */
function createError(message) {
  return [
    createElement("h2", {}, "! No evacuation time"),
    createElement("p", {}, message),
    createButtons({ "Show the settings": focusSettings }),
  ];
}

function focusSettings() {
  byId("evacuation-box", HTMLDetailsElement).open = true;
  byId("evacuation-settings").querySelector("input")?.focus();
}

/** @param {Evacuation} evacuation */
function describeVerdict({ result, timeLimit }) {
  if (!result.passed) return "✕ Failed";
  const condition = timeLimit === null ? ", with no time limit" : ` within ${formatSeconds(timeLimit)}`;
  return `✓ Passed: everyone gets out${condition}`;
}
