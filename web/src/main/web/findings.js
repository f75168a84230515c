/** The numbered problems of the latest answer, which the verdict and the plan both show. */

/** @import {Actions} from "./dom.js" */
/** @import {EditorStore} from "./editor-store.js" */
/** @import {Toolbar} from "./toolbar.js" */
/** @import {Answer, Finding, Position} from "./types.js" */
import { createFixActions } from "./fixes.js";
import { formatCellArea } from "./formatting.js";

/** @typedef {{number: number, text: string, cell?: Position, actions: Actions}} Problem */

export class FindingList {
  /**
   * @param {EditorStore} editor
   * @param {Toolbar} toolbar
   */
  constructor(editor, toolbar) {
    this.editor = editor;
    this.toolbar = toolbar;
  }

  /** @returns {Problem[]} */
  list() {
    const { answer, error } = this.editor;
    if (!answer || error) return [];
    return [...listMarkProblems(answer), ...(answer.survey.exits.length > 0 ? listFindings(answer) : [])].map(
      (finding, index) => ({
        number: index + 1,
        text: finding.description,
        cell: finding.cell,
        actions: createFixActions(this.editor, this.toolbar, finding),
      }),
    );
  }
}

/**
 * Without a check there are no reasons, but floor that is cut off or caught is still stated.
 *
 * @param {Answer} answer
 * @returns {Finding[]}
 */
function listFindings(answer) {
  const { reasons = [], findings = [], cutOff, cutOffRegions, caught, caughtRegions } = answer.survey;
  if (answer.isCheck) return reasons;
  return [
    ...findings,
    ...cutOffRegions
      .slice(0, 1)
      .map(({ cell }) => ({ description: `Cut off from every exit: ${formatCellArea(answer, cutOff)}.`, cell })),
    ...caughtRegions
      .slice(0, 1)
      .map(({ cell }) => ({ description: `Caught by the fire: ${formatCellArea(answer, caught)}.`, cell })),
  ];
}

/**
 * @param {Answer} answer
 * @returns {Finding[]}
 */
function listMarkProblems({ marks, survey }) {
  return [
    ...marks.doorProblems.map(({ text, cell }) => ({ description: text, cell })),
    ...(survey.sharedRooms ?? []).map((names) => ({
      description: `No door separates ${names.join(" and ")}, so each is all of the floor that they share.`,
      fixes: [{ action: "add-door" }],
    })),
  ];
}
