/** Observable store of the current scenario, its undo history and the latest results. */
/** @import {Answer, ErrorResponse, Floor, RoomArea, State} from "./types.js" */
/** @import {Scenario} from "./scenario.js" */
import { coalesceCalls, HttpError, post } from "./api-client.js";
import { Coordinates } from "./coordinates.js";
import { createScenario, toTree } from "./scenario.js";
import { isGiven } from "./values.js";

/** @typedef {"edit" | "scenario" | "selection" | "view" | "answer"} Topic An edit is a change that the user made. */

export class EditorStore extends EventTarget {
  /** @type {Scenario} */
  scenario = { settings: {}, items: [], loadedItems: {}, base: "", origin: -1 };
  /** @type {Floor[]} */
  floors = [];
  /** @type {Answer | undefined} The latest successful response. */
  answer;
  error = "";
  /** Whether `answer` was computed for an earlier scenario. */
  isStale = true;
  /** @type {number | string | RoomArea | undefined} The index of an item, the name of a detected door, or a room with no item. */
  selected;
  /** @type {{floor: string, walls: boolean, showsPeople?: boolean, colours?: string, evacuates?: boolean}} The scenario decides what the user has not chosen. */
  view = { floor: "", walls: false };
  /** @type {Scenario[]} */
  undoStack = [];
  /** @type {Scenario[]} */
  redoStack = [];

  get tree() {
    return toTree(this.scenario);
  }

  get floor() {
    return this.floors.find(({ name }) => name === this.view.floor);
  }

  /** Whether each answer includes an evacuation. */
  get evacuates() {
    return this.view.evacuates ?? isGiven(this.scenario.settings.occupants);
  }

  /** That of the latest response, if it has one. */
  get evacuation() {
    return (!this.error && this.answer?.evacuation) || undefined;
  }

  get coordinates() {
    return new Coordinates(this.scenario, this.floors);
  }

  /**
   * @param {Topic[]} topics
   * @param {() => unknown} listener
   */
  on(topics, listener) {
    for (const topic of topics) this.addEventListener(topic, listener);
  }

  /**
   * Loads a scenario from the server, as an undoable step.
   *
   * @param {State} state
   */
  load(state) {
    if (this.scenario.origin >= 0) this.undoStack.push(this.scenario);
    this.redoStack = [];
    this.selected = undefined;
    this.#setScenario(createScenario(state));
  }

  /**
   * Records that a scenario was saved as `version`. Undoing to another of the same `origin` then overwrites only this tab's work.
   *
   * @param {number} origin
   * @param {string} version
   */
  rebase(origin, version) {
    for (const scenario of [...this.undoStack, this.scenario, ...this.redoStack]) {
      if (scenario.origin === origin) scenario.base = version;
    }
  }

  /** @param {(scenario: Scenario) => void} change Mutates a copy of the scenario. */
  edit(change) {
    const copy = structuredClone(this.scenario);
    const selectedItem = copy.items[Number(this.selected)];
    change(copy);
    if (selectedItem) this.selected = copy.items.includes(selectedItem) ? copy.items.indexOf(selectedItem) : undefined;
    this.undoStack.push(this.scenario);
    this.redoStack = [];
    this.#setScenario(copy);
    this.#emit("edit");
  }

  undo() {
    this.#moveInHistory(this.undoStack, this.redoStack);
  }

  redo() {
    this.#moveInHistory(this.redoStack, this.undoStack);
  }

  /** @param {EditorStore["selected"]} selected */
  select(selected) {
    this.selected = selected;
    this.#emit("selection");
  }

  /** @param {Partial<EditorStore["view"]>} view */
  show(view) {
    Object.assign(this.view, view);
    if ("colours" in view || "evacuates" in view) this.refresh();
    this.#emit("view");
  }

  refresh = coalesceCalls(async () => {
    const requested = this.scenario;
    const request = { tree: this.tree, colours: this.view.colours, evacuates: this.evacuates };
    try {
      /** @type {Answer | ErrorResponse} */
      const response = await (await post("answer", request)).json();
      this.floors = response.floors;
      this.error = response.error ?? "";
      if (response.error === undefined) this.answer = response;
    } catch (error) {
      this.error = error instanceof HttpError ? error.message : "Wayout cannot be reached, so there is no answer.";
    }
    if (!this.floor) this.view.floor = this.floors[0]?.name ?? "";
    this.isStale = requested !== this.scenario;
    this.#emit("answer");
  });

  /**
   * @param {Scenario[]} from
   * @param {Scenario[]} to
   */
  #moveInHistory(from, to) {
    const scenario = from.pop();
    if (!scenario) return;
    to.push(this.scenario);
    this.selected = undefined;
    this.#setScenario(scenario);
    this.#emit("edit");
  }

  /** @param {Scenario} scenario */
  #setScenario(scenario) {
    this.scenario = scenario;
    this.isStale = true;
    this.refresh();
    this.#emit("scenario");
  }

  /** @param {Topic} topic */
  #emit(topic) {
    this.dispatchEvent(new Event(topic));
  }
}
