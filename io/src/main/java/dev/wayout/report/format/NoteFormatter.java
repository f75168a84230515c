package dev.wayout.report.format;

import static dev.wayout.draw.TextFormats.formatNumber;
import static dev.wayout.report.format.TextDocument.preventBreaks;

import dev.wayout.egress.Widths;
import dev.wayout.egress.result.Diagnostics.NarrowExit;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.read.ModelInfo;
import dev.wayout.read.Plan;
import dev.wayout.report.format.TextDocument.Style;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds the warnings about the input, which all queries share, to a document. */
public record NoteFormatter(ReportContext context, TextDocument document) {
    private static final int MAX_NARROW_PASSAGES = 20;
    private static final int MAX_DOORS = 40;
    private static final int MAX_LAYERS = 60;

    /** Adds all notes. {@code includesFindings} is false if a verdict lists the plan's findings. */
    public void addNotes(boolean includesFindings) {
        Plan plan = context.plan();
        if (plan.scenario().exits().isEmpty() && plan.model().isEmpty()) {
            addMissingExitNote();
        }
        addPassageNotes();
        if (plan.isDrawing()) {
            document.addParagraph(Style.PROSE, formatDoors(context.grid().doors()));
        }
        if (includesFindings) {
            FindingFormatter formatter = new FindingFormatter(context);
            plan.findings().forEach(finding -> document.addParagraph(Style.PROSE, formatter.format(finding)));
        }
        addThreatNotes();
    }

    /** Adds the notes that say how the input was used. */
    public void addAssumptions() {
        addPassageNotes();
        addThreatNotes();
    }

    /** Adds the same for an evacuation, which states its own start delay. */
    void addEvacuationNotes() {
        addWidthNotes();
        addPassageNotes();
        addHazardNotes();
    }

    /** Adds a note for each clear width that was given, and is much more than the map shows. */
    void addWidthNotes() {
        Widths widths = context.plan().widths();
        Stream.of(widths.exits(), widths.doors())
                .flatMap(openings -> new TreeMap<>(openings).entrySet().stream())
                .filter(opening -> opening.getValue().clearWidth()
                        > opening.getValue().width()
                                + 3 * context.grid().cellSize().orElseThrow())
                .forEach(opening -> document.addParagraph(
                        Style.PROSE,
                        opening.getKey() + " counts as "
                                + context.units().formatWidth(opening.getValue().clearWidth())
                                + " wide, as given, but the map shows "
                                + context.units().formatWidth(opening.getValue().width()) + "."));
    }

    private void addPassageNotes() {
        Plan plan = context.plan();
        context.diagnostics()
                .failedExits()
                .ifPresent(names -> document.addLine(
                        "Failed in the draw: " + (names.isEmpty() ? "none" : String.join(", ", names))));
        addNarrowPassageNotes();
        List<String> hidden = plan.hiddenLayers();
        if (!hidden.isEmpty()) {
            document.addParagraph(
                    Style.PROSE,
                    "Hidden, and not judged: "
                            + hidden.stream()
                                    .limit(MAX_LAYERS)
                                    .map(TextDocument::preventBreaks)
                                    .collect(Collectors.joining(", "))
                            + (hidden.size() > MAX_LAYERS
                                    ? " and " + (hidden.size() - MAX_LAYERS) + " more layers."
                                    : "."));
        }
        plan.model().ifPresent(this::addModelNotes);
    }

    private void addThreatNotes() {
        addHazardNotes();
        double startDelay = context.plan().scenario().startDelay();
        if (startDelay > 0) {
            document.addLine("The runner sets off at " + formatNumber(startDelay)
                    + "; margins and leave-by times are what is left then.");
        }
    }

    private void addHazardNotes() {
        Plan plan = context.plan();
        plan.relocatedThreats()
                .forEach((from, to) -> document.addParagraph(
                        Style.PROSE,
                        "Ink seals off the threat at " + preventBreaks(context.formatPosition(from))
                                + ", so it spreads from the floor at " + preventBreaks(context.formatPosition(to))
                                + "."));
        if (plan.hasDefaultThreatSpeed()) {
            document.addLine("Threats without a speed spread at 1 m/s, which is faster than the runner.");
        }
        plan.criteria().forEach(document::addLine);

        List<Cell> sealed = context.diagnostics().sealedThreats();
        if (!sealed.isEmpty()) {
            document.addLine("Walls seal the threat at " + context.formatPosition(sealed.getFirst())
                    + (sealed.size() > 1 ? ", and " + (sealed.size() - 1) + " more," : "")
                    + " off from every exit. If it should spread, a door or a gap is missing.");
        }
    }

    /** Adds the disclaimer that accompanies a margin or a leave-by time on a building. */
    void addTimeDisclaimer() {
        if (context.grid().cellSize().isPresent() || !context.grid().floors().isEmpty()) {
            document.addLine("The times are for one unhindered walker: no queues, and no slowing in smoke.");
            document.addLine("With occupants the margin is less; wayout evacuate counts their queues.");
        }
    }

    private void addModelNotes(ModelInfo model) {
        Set<String> exitNames =
                context.plan().scenario().exits().stream().map(Exit::name).collect(Collectors.toSet());
        if (exitNames.isEmpty()) {
            document.addLine(
                    "No door leads outdoors at ground level. Add an exit with --exit and a door's GlobalId, or a position.");
        }
        document.addLine(
                model.ground().isEmpty()
                        ? "The model shows no ground level."
                        : "Ground level is that of " + model.ground() + ".");
        if (!model.unusedStairs().isEmpty()) {
            document.addParagraph(
                    Style.PROSE,
                    "These stairs or ramps join no two floors, since they miss a floor, are obstructed or are too narrow: "
                            + model.unusedStairs().entrySet().stream()
                                    .limit(MAX_NARROW_PASSAGES)
                                    .map(stair -> stair.getValue() + " " + context.formatPosition(stair.getKey()))
                                    .map(TextDocument::preventBreaks)
                                    .collect(Collectors.joining(", "))
                            + (model.unusedStairs().size() > MAX_NARROW_PASSAGES ? " and more." : "."));
        }
        List<Door> others = context.grid().doors().stream()
                .filter(door -> model.outerDoors().contains(door.name()) && !exitNames.contains(door.name()))
                .toList();
        if (!others.isEmpty()) {
            document.addParagraph(
                    Style.PROSE,
                    "Outdoors, but not at ground level, so no exit unless --exit names it: " + listDoors(others) + ".");
        }
    }

    private void addMissingExitNote() {
        Grid grid = context.grid();
        int gapCount = grid.openBorder().size();
        // A mostly open border is the margin of the image, not a door.
        boolean isMargin = context.plan().isPicture() && gapCount > grid.rows() + grid.cols();
        document.addLine("The map has no exit. Add one with --exit R,C"
                + (isMargin
                        ? ":R,C, from one end of its door to the other."
                        : gapCount > 0 ? ", or use --exit edge for the border's gaps." : "; its border has no gap."));
    }

    private void addNarrowPassageNotes() {
        Plan plan = context.plan();
        String predicate = " is too narrow for " + context.formatWidthConstraint();
        List<NarrowExit> exits = context.diagnostics().narrowExits();
        for (NarrowExit narrow : exits.subList(0, Math.min(exits.size(), MAX_NARROW_PASSAGES))) {
            document.addLine(narrow.exit().name()
                    + predicate
                    + narrow.nearestUsable()
                            .map(cell -> "; the nearest usable cell is " + context.formatPosition(cell))
                            .orElse(""));
        }
        if (plan.router().clearance() > 0
                && plan.isPicture()
                && exits.stream().anyMatch(narrow -> narrow.exit().cells().size() == 1)) {
            document.addLine("Give an exit its door's whole width, as in --exit R,C:R,C.");
        }
        if (plan.isDrawing() && !exits.isEmpty()) {
            document.addLine("If lines cross an exit's doorway, move the exit onto the floor just inside it.");
        }
        if (exits.size() > MAX_NARROW_PASSAGES) {
            document.addLine("So are " + (exits.size() - MAX_NARROW_PASSAGES) + " more exits; --json lists them all.");
        }
        if (plan.scenario().closedPassages().isEmpty()) {
            context.diagnostics().narrowLinks().stream()
                    .limit(MAX_NARROW_PASSAGES)
                    .map(link ->
                            link.name().isEmpty() ? "The link at " + context.formatPosition(link.from()) : link.name())
                    .forEach(subject -> document.addLine(subject + predicate + "."));
        }
    }

    private String formatDoors(List<Door> doors) {
        if (doors.isEmpty()) {
            return context.plan().hasLayerRules()
                    ? "No door was found on the layers that are read."
                    : "No door was found; check the scale, or add doors in a scenario file.";
        }
        return ReportContext.formatCount(doors.size(), "door") + ": " + listDoors(doors)
                + ". Check them in the picture.";
    }

    private String listDoors(List<Door> doors) {
        return doors.stream()
                        .limit(MAX_DOORS)
                        .map(door ->
                                door.name() + " " + context.formatPosition(RunLengthCellList.middleOf(door.cells())))
                        .map(TextDocument::preventBreaks)
                        .collect(Collectors.joining(", "))
                + (doors.size() > MAX_DOORS ? " and more" : "");
    }
}
