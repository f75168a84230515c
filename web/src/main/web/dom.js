/** DOM helpers, dialogs and the warning banner. Strings are inserted as text nodes, never as HTML. */

import { HttpError } from "./api-client.js";

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type]
 */
export function byId(id, _type) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * @param {string} text
 * @param {HTMLElement} input
 * @param {string} [quantity] The kind of unit to show after the input.
 * @returns {HTMLElement}
 */
export function createLabel(text, input, quantity) {
  const label = createElement("label", {}, text, input);
  if (quantity !== undefined)
    label.appendChild(createElement("span", { className: "unit" })).dataset.quantity = quantity;
  return label;
}

/** @typedef {Record<string, () => unknown>} Actions Click handlers by button label. */

/** @param {Actions} actions */
export function createButtons(actions) {
  const all = Object.entries(actions).map(([label, onclick]) =>
    createElement("button", { type: "button", onclick }, label),
  );
  return createElement("div", { className: "actions" }, ...all);
}

/**
 * @param {HTMLElement} group
 * @param {string} value
 */
export function setPressedButton(group, value) {
  for (const button of group.querySelectorAll("button")) {
    button.ariaPressed = String(button.value === value);
  }
}

/**
 * @param {HTMLElement} group
 * @param {(value: string) => void} listener
 */
export function onChoice(group, listener) {
  group.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button) listener(button.value);
  });
}

/**
 * Resolves to the label of the pressed button, or to "" if the dialog was cancelled.
 *
 * @param {string} title
 * @param {(Node | string)[]} content
 * @param {string[]} choices The first is the default.
 * @param {() => string} [validate] Returns what is wrong with the inputs, which blocks the default choice.
 * @returns {Promise<string>}
 */
export function showDialog(title, content, choices, validate = () => "") {
  const dialog = byId("dialog", HTMLDialogElement);
  const actions = choices.map((value, i) =>
    createElement("button", { value, className: i === 0 ? "primary" : "" }, value),
  );
  const cancel = createElement("button", { value: "", formNoValidate: true }, "Cancel");
  const body = content.map((part) => (typeof part === "string" ? createElement("p", {}, part) : part));
  dialog.replaceChildren(
    createElement(
      "form",
      { method: "dialog" },
      createElement("h2", {}, title),
      ...body,
      createElement("div", { className: "actions" }, ...actions, cancel),
    ),
  );
  actions[0].onclick = () => {
    const input = dialog.querySelector("input");
    input?.setCustomValidity(validate());
    dialog.oninput = () => input?.setCustomValidity("");
  };
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

/**
 * @param {string} text An empty string hides the banner.
 * @param {Actions} [actions]
 */
export function showWarning(text, actions = { Close: () => showWarning("") }) {
  const banner = byId("banner");
  if (banner.firstChild?.textContent !== text)
    banner.replaceChildren(createElement("p", {}, text), createButtons(actions));
  banner.hidden = !text;
}

/** @param {string} text The banner is hidden only if it still shows this. */
export function hideWarning(text) {
  if (byId("banner").firstChild?.textContent === text) showWarning("");
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  createElement("a", { href: URL.createObjectURL(blob), download: name }).click();
}

/** @param {() => Promise<unknown>} task */
export function runReportingErrors(task) {
  task().catch((error) =>
    showWarning(error instanceof HttpError ? error.message : "Wayout has stopped; start it again."),
  );
}

/**
 * @param {string} inputId That of a file input; may be empty.
 * @param {(files: File[]) => Promise<unknown>} listener
 * @param {boolean} [takesDrops] Whether `listener` also gets the files that are dropped on the page.
 */
export function onFiles(inputId, listener, takesDrops = false) {
  /** @param {FileList | null | undefined} list */
  const handleFiles = (list) => {
    const files = [...(list ?? [])];
    if (files.length > 0) runReportingErrors(() => listener(files));
  };
  if (inputId) {
    const input = byId(inputId, HTMLInputElement);
    input.onchange = () => {
      handleFiles(input.files);
      input.value = "";
    };
  }
  if (!takesDrops) return;
  window.ondragover = (event) => event.preventDefault();
  window.ondrop = (event) => {
    event.preventDefault();
    handleFiles(event.dataTransfer?.files);
  };
}

/** @type {Set<() => void> | undefined} The renderings that wait for the pointer's release; undefined while it is up. */
let heldRenderings;

addEventListener("pointerdown", () => (heldRenderings ??= new Set()), true);
for (const type of ["pointerup", "pointercancel", "blur"]) {
  // The timeout lets the click that follows reach its element first.
  addEventListener(type, () =>
    setTimeout(() => {
      const held = heldRenderings;
      heldRenderings = undefined;
      held?.forEach((render) => render());
    }),
  );
}

/**
 * Wraps `render` so that it waits while the pointer is down. Replacing the element under it would lose the click or the drag.
 *
 * @param {() => void} render
 */
export function holdWhilePressed(render) {
  return () => void (heldRenderings ? heldRenderings.add(render) : render());
}
