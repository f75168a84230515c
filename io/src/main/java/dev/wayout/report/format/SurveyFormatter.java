package dev.wayout.report.format;

import static dev.wayout.draw.TextFormats.formatNumber;
import static dev.wayout.report.format.ReportContext.formatCount;

import dev.wayout.Census;
import dev.wayout.draw.TextFormats;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Room;
import dev.wayout.egress.Rule;
import dev.wayout.egress.result.RoomStatistics;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Exit;
import dev.wayout.model.Link;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.read.ModelInfo;
import dev.wayout.read.UnitFormat;
import dev.wayout.report.format.TextDocument.Style;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds the text of a survey result to a document. */
public record SurveyFormatter(ReportContext context, TextDocument document, SurveyResult result) {
    /** The number of largest regions that are listed. */
    public static final int MAX_REGIONS = 5;

    public static String formatHeadline(SurveyResult result, UnitFormat units) {

        return result.requirements().isCheck()
                ? TextFormats.formatVerdict(
                        result.verdict().orElseThrow(), result.requirements().rules(), result.isSuccess(), units)
                : "No limit was set, so there is no verdict";
    }

    void addSurvey() {
        Census census = result.survey().census();
        NoteFormatter notes = new NoteFormatter(context, document);
        document.addLine(
                "Surveyed " + context.formatCellsAndArea(census.open()) + " with " + context.formatMoves() + ".");
        document.addLine(result.travelSurvey()
                .census()
                .farthest()
                .map(farthest -> "The farthest is " + context.formatPosition(farthest.cell()) + ", "
                        + context.formatDistance(farthest.distance()) + " from "
                        + farthest.exit().name() + ".")
                .orElse("No cell can reach an exit."));
        if (context.grid().hasTerrain()) {
            document.addLine("Distances count slow ground at its cost.");
        }
        census.leastLeaveBy().ifPresent(deadline -> {
            document.addLine("The least leave-by is " + formatNumber(deadline.leaveBy()) + ", at "
                    + context.formatPosition(deadline.cell()) + ".");
            notes.addTimeDisclaimer();
        });
        notes.addNotes(!isCheck());
        result.ineffectiveRooms()
                .forEach(
                        name -> document.addParagraph(
                                Style.PROSE,
                                name
                                        + " is protected, but its way out passes floor that is not, so travel does not end at its doors."));
        result.requirements()
                .rules()
                .findValue(Rule.MIN_WIDTH, "")
                .ifPresent(minWidth -> result.survey().scenario().exits().stream()
                        .filter(exit -> context.plan()
                                .widths()
                                .findExit(exit.name())
                                .filter(width -> width.clearWidth() < minWidth - 1e-9)
                                .isPresent())
                        .forEach(exit -> document.addLine(
                                exit.name() + " is under the least width, so it is no second way out.")));
        if (result.requirements().rules().exceedsGeneralLimit()) {
            notes.addWidthNotes();
        }
        addExitTable();
        context.plan().model().ifPresent(this::addStairTable);
        addRegions("Caught", census.caught(), result.caughtRegions());
        boolean excusesSome = result.verdict()
                .filter(verdict -> verdict.excused() + verdict.furniture() > 0)
                .isPresent();
        if (!excusesSome || result.verdict().orElseThrow().noWayOut() > 0) {
            addRegions(
                    excusesSome ? "Cut off, before any is excused" : "Cut off",
                    census.cutOff(),
                    result.cutOffRegions());
        }
        result.verdict().ifPresent(verdict -> {
            addArea("Excused, as too small or thin to be rooms", verdict.excused());
            addArea("Excused as furniture", verdict.furniture());
        });
        addArea("Ignored", result.diagnostics().ignoredCellCount());
        addAssessmentTables();
        result.findSharedRooms()
                .forEach(names -> document.addParagraph(
                        Style.SECTION,
                        "No door separates " + String.join(" and ", names)
                                + ", so each is all of the floor that they share."));
        if (isCheck()) {
            if (result.requirements().rules().exceedsGeneralLimit()
                    || !result.requirements().rules().general().clauses().isEmpty()) {
                new CheckFormatter(context)
                        .addTable(document, result.assessment().checks());
            }
            addVerdict();
        }
    }

    private void addExitTable() {
        Scenario scenario = result.survey().scenario();
        Map<String, Integer> counts = result.servedCellCounts();
        document.addTable("", scenario.exits())
                .addColumn("Exit", Exit::name)
                .addColumnIf(
                        context.plan().model().isPresent(),
                        "At",
                        exit -> context.formatPosition(RunLengthCellList.middleOf(exit.cells())))
                .addColumnIf(
                        context.grid().cellSize().isPresent(),
                        "Clear width",
                        exit -> context.formatExitWidth(exit.name()))
                .addColumnIf(
                        !result.exitLoads().isEmpty(),
                        "Nearest for",
                        exit -> TextFormats.formatPeople(result.exitLoads().getOrDefault(exit.name(), 0)))
                .addColumn(
                        "Serves",
                        exit -> scenario.isClosed(exit)
                                ? "closed"
                                : context.formatCellsAndArea(counts.getOrDefault(exit.name(), 0)));
    }

    private void addStairTable(ModelInfo model) {
        document.addTable(
                        "",
                        context.grid().links().stream()
                                .filter(link -> model.stairWidths().containsKey(link.name()))
                                .toList())
                .addColumn("Stair", Link::name)
                .addColumn(
                        "From",
                        link -> context.grid().floorAt(link.from().row()).name())
                .addColumn("To", link -> context.grid().floorAt(link.to().row()).name())
                .addColumn("Length", link -> context.formatDistance(link.length()))
                .addColumn(
                        "Clear width",
                        link -> context.units().formatWidth(model.stairWidths().getOrDefault(link.name(), 0.0)));
    }

    private void addRegions(String label, int cellCount, List<Census.Region> regions) {
        if (cellCount > 0) {
            String summary = context.formatCellsAndArea(cellCount) + " in " + formatCount(regions.size(), "region");
            String suffix = regions.size() > MAX_REGIONS ? ", of which the largest are" : "";
            document.addParagraph(Style.SECTION, label + ": " + summary + suffix);
            regions.stream()
                    .limit(MAX_REGIONS)
                    .map(region ->
                            context.formatCellsAndArea(region.size()) + " at " + context.formatPosition(region.cell()))
                    .forEach(text -> document.addParagraph(Style.ITEM, text));
        }
    }

    private void addArea(String label, int cellCount) {
        if (cellCount > 0) {
            document.addLine(label + ": " + context.formatCellsAndArea(cellCount) + ".");
        }
    }

    private void addAssessmentTables() {
        boolean isModel = context.plan().model().isPresent();
        boolean isThreatened = result.survey().scenario().isThreatened();
        document.addTable("", result.rooms())
                .addColumn("Room", RoomStatistics::name)
                .addColumnIf(
                        isModel,
                        "Label",
                        room -> room.room().extent().map(Room.Extent::label).orElse(""))
                .addColumnIf(
                        isModel,
                        "Floor",
                        room -> room.room().extent().map(Room.Extent::floor).orElse(""))
                .addColumnIf(
                        !result.requirements().rules().uses().isEmpty(),
                        "Use",
                        room -> room.room().use())
                .addColumn("Area", room -> context.units().formatArea(room.area()))
                .addColumnIf(
                        result.rooms().stream()
                                .anyMatch(room -> room.occupants().isPresent()),
                        "Occupants",
                        room -> room.occupants().map(String::valueOf).orElse("-"))
                .addColumn("Farthest", room -> formatFarthest(room.farthest()))
                .addColumnIf(
                        !result.commonPaths().isEmpty(),
                        "Common path",
                        room -> room.commonPath().map(context::formatDistance).orElse("-"))
                .addColumnIf(isThreatened, "Leave by", room -> formatLeaveBy(room.leaveBy()))
                .addColumnIf(
                        isCheck(),
                        "Verdict",
                        room -> room.passed()
                                .map(passed -> passed ? "passed" : "failed")
                                .orElse("unchecked"));
        document.addTable("", result.assessment().fires())
                .addColumn("Fire in", Finding::name)
                .addColumn("Caught outside it", fire -> context.formatCellsAndArea(fire.area()));
        document.addTable("", result.assessment().losses())
                .addColumn("If lost", Finding::name)
                .addColumn("Farthest", loss -> formatFarthest(loss.impact().farthest()))
                .addColumn(
                        "Newly cut off",
                        loss -> context.formatCellsAndArea(loss.impact().newlyCutOff()))
                .addColumn(
                        "Newly caught",
                        loss -> context.formatCellsAndArea(loss.impact().newlyCaught()))
                .addColumnIf(
                        isCheck(),
                        "Over the limit",
                        loss -> context.formatCellsAndArea(loss.impact().overLimit()));
    }

    private void addVerdict() {
        Scenario scenario = result.survey().scenario();
        List<Finding> findings = result.assessment().findings();
        List<Finding> accepted = result.assessment().accepted();
        String condition = context.plan().losesEach() && accepted.stream().noneMatch(Finding.Loss.class::isInstance)
                ? "any one exit or named link lost"
                : scenario.exits().stream().anyMatch(scenario::isClosed)
                        ? "all other exits working"
                        : "all exits working";
        String subject = result.requirements().rules().has(Rule.DISCOUNT_EXIT)
                ? ". The distances hold with "
                : ". That holds with ";
        String suffix = result.isSuccess() ? subject + condition + "." : ".";
        document.addParagraph(Style.SECTION, formatHeadline(result, context.units()) + suffix);
        new FindingFormatter(context).addFindings(document, findings, accepted);
        LayerAdvice.format(context.plan(), result).ifPresent(advice -> document.addParagraph(Style.PROSE, advice));
    }

    private String formatFarthest(Optional<Census.Farthest> farthest) {
        return farthest.map(point -> context.formatDistance(point.distance())).orElse("-");
    }

    private static String formatLeaveBy(double time) {
        return Double.isFinite(time) ? formatNumber(time) : time > 0 ? "any time" : "-";
    }

    private boolean isCheck() {
        return result.requirements().isCheck();
    }
}
