/** The list of the current floor's layers, and the tool that picks one on the plan. */

/** @import {EditorStore} from "./editor-store.js" */
/** @import {Layer, MapPoint} from "./types.js" */
import * as L from "./leaflet/leaflet-src.esm.js";
import { coalesceCalls, get, getJson } from "./api-client.js";
import { byId, createButtons, createElement, holdWhilePressed, onChoice, setPressedButton } from "./dom.js";
import { addLayerRules } from "./floors.js";
import { getFloorBounds, toLatLng } from "./map-view.js";

const ROLES = { wall: "Wall", door: "Door", hide: "Hide" };
const PICK_PIXELS = 8;

/** @param {string} name A pattern has no escapes, but `?` also matches itself and `*`. */
function toPattern(name) {
  return name.replaceAll("*", "?");
}

export class LayerPanel {
  /** @type {Layer[]} */
  #layers = [];

  /** @type {string | undefined} The layer that is drawn over the plan. */
  #highlighted;
  /** @type {L.ImageOverlay | undefined} */
  #overlay;

  /**
   * @param {EditorStore} editor
   * @param {L.Map} map
   */
  constructor(editor, map) {
    this.editor = editor;
    this.map = map;
    editor.on(["answer", "view"], this.#load);
    byId("layers-box").ontoggle = this.#load;
    byId("layers").onmouseleave = () => this.highlight(undefined);
    byId("layer-actions").append(
      createButtons({
        "Keep what looks like walls": () => this.#addRules([["*", "hide"], ...this.#listSuggestedRules()]),
        "Hide all, to trace": () => this.#addRules([["*", "hide"]]),
      }),
    );
    byId("layer-pattern", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      const input = byId("hidden-pattern", HTMLInputElement);
      this.#addRules([[input.value, "hide"]]);
      input.value = "";
    };
  }

  /** Listing the layers of a large picture is slow, so it waits until the panel is open. */
  open() {
    byId("layers-box", HTMLDetailsElement).open = true;
    byId("layers-box").scrollIntoView({ block: "nearest" });
  }

  /**
   * Highlights the layer at `mapPoint`, and returns its name.
   *
   * @param {MapPoint} mapPoint
   */
  async pick({ floor, row, col }) {
    const radius = PICK_PIXELS / 2 ** this.map.getZoom();
    /** @type {{name?: string | null} | undefined} */
    const picked = await getJson("layer-at", { floor, row, col, radius });
    this.highlight(picked?.name ?? undefined);
    return picked?.name ?? undefined;
  }

  /**
   * Offers the roles for the layer at `mapPoint`.
   *
   * @param {MapPoint} mapPoint
   */
  async offerRoles(mapPoint) {
    const name = await this.pick(mapPoint);
    if (name === undefined) return;
    const content = createElement("div", {}, createElement("p", {}, name), this.#createRoleSwitch(name));
    content.addEventListener("click", () => this.map.closePopup());
    L.popup({ closeButton: false, minWidth: 170, autoPanPaddingTopLeft: [5, 50] })
      .setLatLng(toLatLng(mapPoint))
      .setContent(content)
      .openOn(this.map);
  }

  /** @param {string | undefined} name */
  highlight(name) {
    if (name === this.#highlighted) return;
    this.#highlighted = name;
    for (const row of byId("layers").querySelectorAll("tr")) row.classList.toggle("pointed", row.dataset.name === name);
    this.#drawHighlight();
  }

  #drawHighlight = coalesceCalls(async () => {
    const { floor } = this.editor;
    const name = this.#highlighted;
    const blob =
      floor && name !== undefined
        ? await get("layer-picture", { floor: floor.name, name }).then(
            (response) => response.blob(),
            () => undefined,
          )
        : undefined;
    URL.revokeObjectURL(this.#overlay?.getElement()?.src ?? "");
    this.#overlay?.remove();
    if (floor && blob)
      this.#overlay = L.imageOverlay(URL.createObjectURL(blob), getFloorBounds(floor), {
        className: "highlight",
      }).addTo(this.map);
  });

  #load = coalesceCalls(async () => {
    const { floor } = this.editor;
    byId("layers-box").hidden = Boolean(floor && !floor.hasPicture);
    if (!byId("layers-box", HTMLDetailsElement).open) return;
    /** @type {{layers: Layer[]} | undefined} */
    const response = floor && (await getJson("layers", { floor: floor.name }));
    this.#layers = response?.layers ?? [];
    this.#showRows();
  });

  #showRows = holdWhilePressed(() => {
    byId("layer-actions").hidden = this.#layers.length === 0 || Boolean(this.editor.answer?.isModel);
    byId("layers").replaceChildren(
      ...this.#layers.map(({ name, count, description }) => {
        const row = createElement(
          "tr",
          { title: description, onmouseenter: () => this.highlight(name) },
          createElement("td", {}, name),
          createElement("td", { className: "quiet" }, String(count)),
          createElement("td", {}, this.#createRoleSwitch(name)),
        );
        row.dataset.name = name;
        return row;
      }),
    );
  });

  /** @param {string} name */
  #createRoleSwitch(name) {
    const buttons = Object.entries(ROLES).map(([value, label]) => createElement("button", { value }, label));
    const group = createElement("div", { className: "switch", role: "group", ariaLabel: name }, ...buttons);
    setPressedButton(group, this.#layers.find((layer) => layer.name === name)?.role ?? "");
    onChoice(group, (role) => this.#addRules([[toPattern(name), role]]));
    return group;
  }

  /** @returns {[string, string][]} */
  #listSuggestedRules() {
    return this.#layers
      .filter(({ suggestedRole }) => suggestedRole !== "hide")
      .map(({ name, suggestedRole }) => [toPattern(name), suggestedRole]);
  }

  /** @param {[pattern: string, role: string][]} rules */
  #addRules(rules) {
    this.editor.edit(({ settings }) => addLayerRules(settings, this.editor.view.floor, rules));
  }
}
