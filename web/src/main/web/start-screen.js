/** The start screen, and the ways to open another plan. Each reloads the page, so no view outlives its plan. */

/** @import {State} from "./types.js" */
import { post, upload } from "./api-client.js";
import { byId, createElement, createLabel, onChoice, onFiles, runReportingErrors, showDialog } from "./dom.js";
import { encodeKey, removeExtension } from "./values.js";

/** A file that names the others that come with it. */
const LEADING_FILE = /\.(ya?ml|smv)$/i;

/** @param {State} state */
export function showStartScreen({ directory, recent = [] }) {
  byId("welcome").hidden = false;
  byId("home").textContent = directory;
  byId("recent-box").hidden = recent.length === 0;
  byId("recent").replaceChildren(...recent.map(({ file, name }) => createElement("button", { value: file }, name)));
  onChoice(byId("recent"), (file) => runReportingErrors(() => switchPlan("reopen", { file })));
  onChoice(byId("examples"), (name) => runReportingErrors(() => switchPlan("open", { name, example: true })));
  onFiles("choose", openFiles, true);
}

/**
 * @param {"open" | "reopen" | "close"} action
 * @param {object} request
 */
export async function switchPlan(action, request = {}) {
  await post(action, request);
  location.reload();
}

/**
 * Opens `files` as a new plan, in place of any that is open. Several maps become floors, unless the user picks one.
 *
 * @param {File[]} files
 * @param {() => Promise<unknown>} [closePlan]
 */
export async function openFiles(files, closePlan) {
  const leading = files.filter(({ name }) => LEADING_FILE.test(name));
  const candidates = (leading.length > 0 ? leading : files).toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const floorNames = candidates.map(({ name }) =>
    createElement("input", { value: removeExtension(name).replaceAll(/[:=]/g, " "), required: true }),
  );
  const choice =
    candidates.length === 1
      ? ""
      : await showDialog(
          `Open ${candidates.length} files`,
          leading.length > 0
            ? ["Choose the one to open. The others are copied beside it."]
            : [
                "They can be the floors of one building, with these names.",
                ...candidates.map(({ name }, index) => createLabel(name, floorNames[index])),
              ],
          [...(leading.length > 0 ? [] : ["Open as floors"]), ...candidates.map(({ name }) => `Open ${name}`)],
          () =>
            new Set(floorNames.map(({ value }) => value.trim())).size < floorNames.length
              ? "Each floor needs a name of its own."
              : "",
        );
  if (candidates.length > 1 && !choice) return;
  await closePlan?.();
  const opened = candidates.find(({ name }) => choice === `Open ${name}`) ?? candidates[0];
  /** @type {Map<File, string>} */
  const uploaded = new Map();
  for (const file of [opened, ...files.filter((other) => other !== opened)]) uploaded.set(file, await upload(file));
  const floors = Object.fromEntries(
    candidates.map((file, index) => [encodeKey(floorNames[index].value.trim()), uploaded.get(file)]),
  );
  await switchPlan("open", { name: uploaded.get(opened), ...(choice === "Open as floors" && { tree: { floors } }) });
}
