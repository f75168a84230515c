/** Stores each edit as a draft on the server, saves, and asks before overwriting a conflicting version. */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Scenario} from "./scenario.js" */
/** @import {State} from "./types.js" */
import { coalesceCalls, get, HttpError, PlanClosedError, post } from "./api-client.js";
import { byId, createElement, createLabel, download, showDialog, showWarning } from "./dom.js";
import { toTree } from "./scenario.js";
import { areTreesEqual, formatYaml, removeExtension } from "./values.js";

const POLL_MILLIS = 1500;

const EVACUATION = "evacuation";

const SHEET_SIZES = ["A4", "A3", "A2", "A1", "A0", "Letter"];

/** @type {Record<string, string>} The explanation of each code with which the server refuses to save. */
const SAVE_CONFLICTS = {
  comments: "The file has comments, which saving would drop.",
  changed: "The file has changed on disk, or in another tab, and this version does not have that change.",
  draft: "Another tab has unsaved changes that this version does not have. They are kept with the ending .unsaved.",
};

export class Persistence {
  /** @type {Scenario} The last one that was sent to the server, or loaded from it. */
  #stored;
  /** Whether the user has chosen to replace a draft that was changed elsewhere. */
  #forcesChange = false;
  /** @type {number | undefined} */
  #mapsHash;
  /** Whether this class opened the banner, and so must hide it when the error clears. */
  #warned = false;
  /** Serializes the requests that change the server's revision. */
  #queue = Promise.resolve();

  /**
   * @param {EditorStore} editor
   * @param {State} state
   */
  constructor(editor, state) {
    this.editor = editor;
    this.state = state;
    editor.on(["edit"], this.#synchronize);
    editor.on(["scenario"], () => this.#showState());
    addEventListener("beforeunload", (event) => this.#hasPendingChanges && this.#warned && event.preventDefault());
    setInterval(this.#synchronize, POLL_MILLIS);
    editor.load(state);
    this.#stored = editor.scenario;
    if (state.earlier)
      showWarning(`This starts anew. To go on with earlier work, open ${state.earlier}.`, {
        OK: () => showWarning(""),
      });
  }

  get isSaved() {
    return this.state.exists && !this.state.fileError && !this.#differsFromSaved;
  }

  get #differsFromSaved() {
    return !areTreesEqual(this.editor.tree, this.state.saved);
  }

  /** Whether a change has not yet reached the server's draft. */
  get #hasPendingChanges() {
    return this.editor.scenario !== this.#stored;
  }

  /**
   * @param {"ASK" | "COPY" | "REPLACE"} how
   * @param {Scenario} [scenario] It is passed on, since another may be loaded while the dialog is open.
   * @returns {Promise<void>}
   */
  async save(how = "ASK", scenario = this.editor.scenario) {
    try {
      await this.#enqueue(async () => {
        const isSuperseded = scenario.origin !== this.editor.scenario.origin;
        await this.#send("save", scenario, { how });
        this.editor.rebase(scenario.origin, this.state.version);
        if (isSuperseded) this.#loadState(this.state);
      });
      showWarning("");
    } catch (error) {
      const reason = error instanceof HttpError && SAVE_CONFLICTS[error.message];
      if (!reason) return this.#showError(error);
      const choice = await showDialog(
        `Replace ${this.state.name}?`,
        [reason, `If you replace it, the old one is kept beside it, with the ending .old.`],
        ["Save a copy", "Replace"],
      );
      if (choice) await this.save(choice === "Replace" ? "REPLACE" : "COPY", scenario);
    }
  }

  /** Stores any pending edit as the draft. It fails if that is not possible, so that the plan is not closed then. */
  flush() {
    return this.#enqueue(async () => {
      if (this.#hasPendingChanges) await this.#send("change", this.editor.scenario, { force: true });
    });
  }

  async revert() {
    const note = "Undo brings them back, and a copy is kept beside the file, with the ending .unsaved.";
    if (await showDialog("Discard the changes that are not saved?", [note], ["Discard"])) await this.#discard();
  }

  /** A report names the command that repeats it, so its scenario must be saved. */
  async report() {
    const stem = removeExtension(String(this.state.name));
    const title = createElement("input", { value: stem, required: true });
    // A sheet is drawn to scale.
    const disabled = !this.editor.floor?.hasScale;
    const sheet = createElement(
      "select",
      { name: "sheet" },
      ...(this.editor.evacuation ? [createElement("option", { value: EVACUATION }, "Evacuation report")] : []),
      createElement("option", { value: "" }, "HTML report"),
      ...SHEET_SIZES.map((value) => createElement("option", { value, disabled }, `PDF sheet, ${value}`)),
    );
    const fields = [createLabel("Title", title), createLabel("Format", sheet)];
    if (!(await showDialog("Write a report to your downloads", fields, [this.isSaved ? "Write" : "Save and write"])))
      return;
    if (!this.isSaved) await this.save();
    if (!this.isSaved) return;
    try {
      const evacuates = sheet.value === EVACUATION;
      const size = evacuates ? "" : sheet.value;
      const request = { version: this.state.version, title: title.value, evacuates, ...(size && { sheet: size }) };
      download(
        await (await post("report", request)).blob(),
        `${stem}${evacuates ? "-evacuation" : ""}.${size ? "pdf" : "html"}`,
      );
    } catch (error) {
      this.#showError(error);
    }
  }

  async #discard() {
    try {
      await this.#enqueue(async () =>
        this.#loadState(await (await post("discard", { revision: this.state.revision })).json()),
      );
    } catch (error) {
      this.#showError(error);
    }
  }

  /** Sends pending changes, then polls for external ones. */
  #synchronize = coalesceCalls(async () => {
    try {
      await this.#enqueue(async () => {
        const { scenario } = this.editor;
        const force = this.#forcesChange || scenario.origin !== this.#stored.origin;
        if (this.#hasPendingChanges) await this.#send("change", scenario, { force });
        await this.#pollChanges();
      });
    } catch (error) {
      this.#showError(error);
    }
  });

  async #pollChanges() {
    const changes = await (await get("news")).json();
    const { revision, version, fileError, name } = this.state;
    if (changes.revision !== revision || changes.version !== version || changes.fileError !== fileError) {
      /** @type {State} */
      const state = await (await get("state")).json();
      if (state.revision === revision) this.state = state;
      else if (this.#hasPendingChanges) return;
      else this.#loadState(state);
      this.editor.refresh();
    } else if (changes.maps !== (this.#mapsHash ?? changes.maps)) {
      this.editor.refresh();
    }
    this.#mapsHash = changes.maps;
    if (this.state.fileError) {
      this.#warn(`The file on disk cannot be read. ${this.state.fileError}`, { "Save mine…": () => this.save() });
    } else if (this.editor.scenario.base !== this.state.version && this.#differsFromSaved) {
      this.#warn(`${this.state.name} has changed on disk, and you have changes here too.`, {
        "Save mine…": () => this.save(),
        "Use the file on disk": () => this.#discard(),
      });
    } else if (this.#warned) {
      this.#warned = false;
      showWarning("");
      this.editor.refresh();
    }
    if (this.state.name !== name) showWarning(`This was ${name}. It is now ${this.state.name}.`);
    this.#showState();
  }

  /**
   * A scenario from before the last load, which Undo can bring back, is not derived from the server's revision.
   *
   * @param {"change" | "save"} action
   * @param {Scenario} scenario
   * @param {object} parameters
   */
  async #send(action, scenario, parameters) {
    const revision = scenario.origin === this.#stored.origin ? this.state.revision : -1;
    const request = { tree: toTree(scenario), base: scenario.base, revision, ...parameters };
    this.state = await (await post(action, request)).json();
    this.#stored = scenario;
    this.#forcesChange = false;
    this.#showState();
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {State} state */
  #loadState(state) {
    this.state = state;
    this.editor.load(state);
    this.#stored = this.editor.scenario;
    this.#forcesChange = false;
  }

  /** @param {unknown} error */
  #showError(error) {
    const copy = () => download(new Blob([formatYaml(this.editor.tree)]), String(this.state.name));
    if (error instanceof PlanClosedError) {
      this.#warn("This plan was closed in another tab.", {
        Reload: () => location.reload(),
        "Download the scenario": copy,
      });
    } else if (error instanceof HttpError && error.message === "elsewhere") {
      this.#warn("The scenario was changed elsewhere: in another tab, or on disk.", {
        "Keep mine": () => {
          this.#forcesChange = true;
          this.#synchronize();
        },
        "Use the other": () => this.#enqueue(async () => this.#loadState(await (await get("state")).json())),
      });
    } else if (error instanceof HttpError && !this.#hasPendingChanges) {
      showWarning(error.message);
    } else {
      const cause = error instanceof HttpError ? error.message : "Wayout has stopped";
      const consequence = this.#hasPendingChanges
        ? "Your last changes are only in this tab."
        : `Your work is kept; to go on, open ${this.state.file} again.`;
      this.#warn(`${cause}. ${consequence}`, { "Download the scenario": copy });
    }
  }

  /** @type {typeof showWarning} */
  #warn = (text, actions) => {
    this.#warned = true;
    this.#showState();
    showWarning(text, actions);
  };

  #showState() {
    document.title = `${this.state.name} – Wayout`;
    byId("name").textContent = String(this.state.name);
    byId("name").title = this.state.directory;
    byId("saved").textContent = this.isSaved
      ? "Saved"
      : this.#differsFromSaved && !this.#warned
        ? "Not saved; kept as a draft"
        : "Not saved";
    byId("revert", HTMLButtonElement).disabled = !this.#differsFromSaved;
    byId("undo", HTMLButtonElement).disabled = this.editor.undoStack.length === 0;
    byId("redo", HTMLButtonElement).disabled = this.editor.redoStack.length === 0;
  }
}
