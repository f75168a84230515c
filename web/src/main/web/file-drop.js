/** What happens to files that are dropped on an open plan, and the buttons that open and close plans. */

/** @import {EditorStore} from "./editor-store.js" */
/** @import {Persistence} from "./persistence.js" */
import { closePlan, upload } from "./api-client.js";
import { byId, onFiles, runReportingErrors, showDialog } from "./dom.js";
import { askToAddFloor } from "./floor-dialogs.js";
import { replaceFileReference, setFloorSetting } from "./floors.js";
import { useRulesFile } from "./rules-form.js";
import { openFiles, switchPlan } from "./start-screen.js";

const HAZARD_FILE = /\.(csv|txt|npy|npz|smv)$/i;
const RULES_FILE = /\.ya?ml$/i;

/**
 * @param {EditorStore} editor
 * @param {Persistence} persistence
 */
export function connectFiles(editor, persistence) {
  /** @param {File[]} files */
  const openAnother = (files) => openFiles(files, () => persistence.flush().then(closePlan));

  /** @param {File[]} files */
  const copyFiles = async (files) => {
    const names = [];
    for (const file of files) names.push(await upload(file));
    return names;
  };

  /** @param {File[]} files */
  const handleDrop = async (files) => {
    /** @param {File} file */
    const findReference = (file) => persistence.state.missing.find((path) => path.split(/[\\/]/).at(-1) === file.name);
    if (files.some(findReference)) {
      const names = await copyFiles(files);
      const renamed = files
        .map((file, index) => [findReference(file) ?? names[index], names[index]])
        .filter(([from, to]) => from !== to);
      if (renamed.length > 0)
        editor.edit(({ settings }) => renamed.forEach(([from, to]) => replaceFileReference(settings, from, to)));
      return editor.refresh();
    }
    const hazardIndex = files.findIndex(({ name }) => HAZARD_FILE.test(name));
    const choice = await showDialog(
      `What is ${files
        .map(({ name }) => name)
        .slice(0, 3)
        .join(", ")}?`,
      [],
      [
        ...(editor.floors.length > 0 && !editor.answer?.isModel ? ["Another floor"] : []),
        "A new plan",
        ...(editor.floor && hazardIndex >= 0 ? ["The fire on this floor"] : []),
        ...(files.length === 1 && RULES_FILE.test(files[0].name) ? ["The rules"] : []),
        ...(editor.error ? ["A file that this plan needs"] : []),
      ],
    );
    if (choice === "A new plan") return openAnother(files);
    if (choice === "The rules") return useRulesFile(editor, files[0]);
    if (choice === "Another floor") {
      for (const file of files) await askToAddFloor(editor, file);
    } else if (choice) {
      const names = await copyFiles(files);
      if (choice === "The fire on this floor")
        editor.edit(({ settings }) => setFloorSetting(settings, editor.view.floor, "hazard", names[hazardIndex]));
      await editor.refresh();
    }
  };

  onFiles("", handleDrop, true);
  onFiles("open", openAnother);
  onFiles("add-floor", ([file]) => askToAddFloor(editor, file));
  byId("close").onclick = () => runReportingErrors(() => persistence.flush().then(() => switchPlan("close")));
}
