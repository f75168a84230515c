package dev.wayout.web.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.Arrival;
import dev.wayout.Census;
import dev.wayout.draw.EvacuationHeatMap;
import dev.wayout.draw.HeatMap;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.output.JsonObject;
import dev.wayout.output.OutputFiles.ContentWriter;
import dev.wayout.read.InputException;
import dev.wayout.read.Plan;
import dev.wayout.read.input.FileStamp;
import dev.wayout.report.Answer;
import dev.wayout.report.SurveyAnswer;
import dev.wayout.search.collections.CellSet;
import java.io.IOException;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The results for one version of the scenario. Thread-safe. */
public final class PlanResults {
    public final Plan plan;
    final SurveyAnswer answer;
    final Marks marks;
    private final HeatMap heatMap;
    private final Optional<EvacuationView> evacuation;
    private final Optional<EvacuationHeatMap> evacuationHeatMap;
    private final String evacuationError;

    /** An error of the evacuation is not thrown, so that the survey can still be shown. */
    public PlanResults(Plan plan, ViewOptions options) {
        this.plan = plan;
        this.answer = Answer.survey(plan);
        SurveyResult result = answer.result();
        boolean isThreatened = plan.scenario().isThreatened();
        this.heatMap = options.showsLeaveBy(plan.showsLeaveBy()) && isThreatened
                ? new HeatMap(result.survey(), result.getWholeRouteCheck(), true)
                : new HeatMap(result.travelSurvey(), plan.check(), false);
        this.marks = new Marks(plan, answer.result());
        Optional<EvacuationView> view = Optional.empty();
        String message = "";
        try {
            view = options.evacuates() ? Optional.of(new EvacuationView(plan, marks)) : view;
        } catch (InputException | IllegalArgumentException error) {
            message = rewriteMessage(String.valueOf(error.getMessage()));
        }
        this.evacuation = view;
        this.evacuationError = message;
        this.evacuationHeatMap = view.filter(_ -> !options.showsSurveyColours())
                .map(shown -> shown.createHeatMap(options.showsMargin(plan.showsMargin()) && isThreatened));
    }

    /** Returns the command line's JSON results, and the data needed to render them. */
    public JsonObject describe() throws IOException {
        Grid grid = plan.router().grid();
        boolean hasStart = plan.start().isPresent();
        // The default chance of failure belongs to the puzzle, and says nothing of a building.
        boolean showsRisk = hasStart
                && (plan.hasGivenFailure()
                        || (grid.cellSize().isEmpty() && grid.floors().isEmpty()));
        double maxDistance = answer.survey()
                .census()
                .farthest()
                .map(Census.Farthest::distance)
                .orElse(0.0);
        JsonObject rules = new JsonObject();
        plan.rules().general().values().forEach((rule, value) -> rules.add(rule.key(), value));
        return JsonObject.of("survey", toJson(answer))
                .add("route", hasStart ? toJson(Answer.route(plan)) : null)
                .add("risk", showsRisk ? toJson(Answer.risk(plan)) : null)
                .add(
                        "notes",
                        Stream.concat(
                                        answer.listAssumptions().stream(),
                                        plan.warnings().stream()
                                                .map(warning -> PageWording.removeLocations(
                                                        warning, plan.files().getFirst())))
                                .map(PageWording::rewriteMessage)
                                .filter(note -> !note.isEmpty()))
                .add("limit", plan.limit())
                .add("isCheck", plan.isCheck())
                .add("hasRules", plan.rules().exceedsGeneralLimit())
                .add("rules", rules)
                .add("uses", plan.rules().uses().keySet().stream())
                .add(
                        "checkRows",
                        answer.formatChecks().stream().map(row -> new JsonObject().addAll(new TreeMap<>(row))))
                .add("isImperial", plan.units().isImperial())
                .add("cellSize", grid.cellSize().orElse(Double.NaN))
                .add("isModel", plan.model().isPresent())
                .add("hasLockedDoors", !plan.scenario().closedPassages().isEmpty())
                .add("delay", plan.scenario().startDelay())
                .add("longestWalk", maxDistance / plan.scenario().speed())
                .add(
                        "stamp",
                        plan.files().stream()
                                .skip(1)
                                .map(FileStamp::read)
                                .toList()
                                .hashCode())
                .add("fire", plan.scenario().isThreatened() ? describeFire() : null)
                .add("scale", describeScale())
                .add("evacuation", evacuation.isPresent() ? evacuation.get().describe() : null)
                .add("evacuationError", evacuationError)
                .add("marks", marks.describe());
    }

    HeatMap.Overlay renderOverlay(Floor floor, boolean withWalls, boolean isPlain) {
        if (isPlain) {
            return heatMap.renderPlainOverlay(floor, withWalls);
        }
        return evacuationHeatMap
                .map(shown -> shown.renderOverlay(floor, withWalls))
                .orElseGet(() -> heatMap.renderOverlay(floor, withWalls));
    }

    /** Returns the arrival times that the timeline plays. */
    Arrival getArrival() {
        return evacuation
                .map(EvacuationView::computeArrival)
                .orElseGet(() -> answer.survey().arrival());
    }

    /** Returns the evacuation on {@code floor} at {@code time}; empty if there is no evacuation. */
    public Optional<JsonObject> describeFrame(Floor floor, double time) {
        return evacuation.map(view -> view.describeFrame(floor, time));
    }

    private JsonObject describeScale() {
        return evacuationHeatMap
                .map(shown -> JsonObject.of("colours", shown.showsMargin() ? "margin" : "rset")
                        .add("most", shown.getMaxValue())
                        .add("stops", shown.listStops()))
                .orElseGet(() -> JsonObject.of("colours", heatMap.showsLeaveBy() ? "leave-by" : "distance")
                        .add("most", heatMap.maxValue())
                        .add("stops", heatMap.stops()));
    }

    private String rewriteMessage(String message) {
        return PageWording.rewriteMessage(
                PageWording.removeLocations(message, plan.files().getFirst()));
    }

    static JsonObject.Raw toJson(Answer result) throws IOException {
        return new JsonObject.Raw(new String(ContentWriter.toBytes(result::writeJson), UTF_8));
    }

    /** Returns when the last cell is lost and, for a simulation, when the one with the least leave-by is. */
    private JsonObject describeFire() {
        Grid grid = plan.router().grid();
        Arrival arrival = answer.survey().arrival();
        double[] endTime = {0};
        CellSet.openOf(grid).forEach(index -> {
            double time = arrival.time(index / grid.cols(), index % grid.cols());
            endTime[0] = time < Double.POSITIVE_INFINITY ? Math.max(endTime[0], time) : endTime[0];
        });
        Optional<Double> criticalTime = answer.survey()
                .census()
                .leastLeaveBy()
                .filter(_ -> plan.scenario().hazard().isPresent())
                .map(least -> arrival.time(least.cell().row(), least.cell().col()));
        return JsonObject.of("endTime", endTime[0]).add("criticalTime", criticalTime);
    }
}
