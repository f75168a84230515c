/** Entry point: shows the start screen or, once a plan is open, connects the views to the store. */

/** @import {State} from "./types.js" */
import { AnnotationLayer } from "./annotation-layer.js";
import { get, setPlanId } from "./api-client.js";
import { byId, runReportingErrors } from "./dom.js";
import { EditorStore } from "./editor-store.js";
import { EvacuationPanel } from "./evacuation-panel.js";
import { connectFiles } from "./file-drop.js";
import { FindingList } from "./findings.js";
import { connectFloorList } from "./floor-dialogs.js";
import { connectList, connectSelection, connectSettings } from "./forms.js";
import { connectHoverRoute } from "./hover-route.js";
import { connectKeyboardShortcuts } from "./keyboard-shortcuts.js";
import { LayerPanel } from "./layer-panel.js";
import { MapView } from "./map-view.js";
import { MarkerLayer } from "./marker-layer.js";
import { connectWallOverlaps } from "./overlaps.js";
import { Persistence } from "./persistence.js";
import { connectResults } from "./result-tables.js";
import { RoomLayer } from "./room-layer.js";
import { connectRules } from "./rules-form.js";
import { showStartScreen } from "./start-screen.js";
import { Timeline } from "./timeline.js";
import { Toolbar } from "./toolbar.js";
import { VerdictPanel } from "./verdict-panel.js";

/** @param {State} state */
function showEditor(state) {
  byId("editor").hidden = false;
  const editor = new EditorStore();
  const mapView = new MapView(editor);
  const layerPanel = new LayerPanel(editor, mapView.map);
  const toolbar = new Toolbar(editor, mapView.map, layerPanel);
  const findings = new FindingList(editor, toolbar);
  const timeline = new Timeline(editor, mapView.map);
  new RoomLayer(editor, mapView.map, toolbar);
  new AnnotationLayer(editor, mapView.map, findings);
  new MarkerLayer(editor, mapView.map);
  new EvacuationPanel(editor, mapView, toolbar);
  new VerdictPanel(editor, mapView, toolbar, findings);
  connectHoverRoute(editor, mapView.map, toolbar, layerPanel);
  connectResults(editor, mapView);
  connectRules(editor);
  connectSettings(editor);
  connectSelection(editor);
  connectList(editor, mapView);
  connectFloorList(editor);
  connectWallOverlaps(editor);
  // The server renders the most recently requested scenario, which may be another tab's.
  addEventListener("focus", editor.refresh);
  const persistence = new Persistence(editor, state);
  connectFiles(editor, persistence);
  connectKeyboardShortcuts({ editor, persistence, mapView, toolbar, timeline });
  byId("undo").onclick = () => editor.undo();
  byId("redo").onclick = () => editor.redo();
  byId("revert").onclick = () => persistence.revert();
  byId("report").onclick = () => persistence.report();
  byId("save").onclick = () => persistence.save();
}

runReportingErrors(async () => {
  /** @type {State} */
  const state = await (await get("state")).json();
  setPlanId(state.id ?? "");
  if (state.name) showEditor(state);
  else showStartScreen(state);
});
