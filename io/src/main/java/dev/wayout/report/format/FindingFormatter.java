package dev.wayout.report.format;

import static dev.wayout.report.format.ReportContext.formatCount;
import static dev.wayout.report.format.TextDocument.preventBreaks;

import dev.wayout.Census;
import dev.wayout.Verdict;
import dev.wayout.draw.EvacuationText;
import dev.wayout.draw.TextFormats;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Measurement;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.read.DisplayNames;
import dev.wayout.read.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Formats a finding as the text of a {@link TextDocument.Paragraph}: a description, then advice. */
public record FindingFormatter(ReportContext context) {
    private static final int MAX_NAMES = 5;
    private static final int MAX_FINDINGS = 30;

    public String format(Finding finding) {
        return (describe(finding) + " " + advise(finding)).strip();
    }

    /** Adds the findings that fail a verdict, and then the accepted ones. */
    void addFindings(TextDocument document, List<Finding> findings, List<Finding> accepted) {
        findings.stream()
                .limit(MAX_FINDINGS)
                .forEach(finding -> document.addParagraph(TextDocument.Style.REASON, format(finding)));
        if (findings.size() > MAX_FINDINGS) {
            document.addParagraph(
                    TextDocument.Style.REASON,
                    (findings.size() - MAX_FINDINGS) + " more findings; --json lists them all.");
        }
        accepted.forEach(finding -> document.addParagraph(TextDocument.Style.PROSE, "Accepted: " + describe(finding)));
    }

    /** Returns the description alone. */
    public String describe(Finding finding) {
        String at =
                finding.location().map(cell -> " at " + formatPosition(cell)).orElse("");
        return switch (finding) {
            case Finding.NoExit _ -> "No exit works.";
            case Finding.Measured(Measurement line, var _) -> new CheckFormatter(context).describe(line, at);
            case Finding.Pockets pockets -> {
                String qualifier = context.diagnostics().hasUnusableFloor()
                        ? ", counting any floor that is too narrow to stand on"
                        : "";
                String example = context.formatCellsAndArea(pockets.example().size());
                yield "No way out: " + context.formatCellsAndArea(pockets.area()) + " in "
                        + formatCount(pockets.count(), "pocket") + qualifier
                        + (pockets.count() == 1 ? "" : ", such as " + example) + at + ".";
            }
            case Finding.Obstacles(List<Check.Obstacle> obstacles, boolean isExcusing) ->
                formatCount(obstacles.size(), "small area")
                        + " may be furniture or floor" + (obstacles.size() == 1 ? ": " : ", such as ")
                        + context.formatArea(finding.cells().size()) + at + "."
                        + (!isExcusing
                                ? ""
                                : obstacles.getFirst().adjacentCells().isEmpty()
                                        ? " No judged floor lies beside it."
                                        : " The floor beside it would fail with its length of "
                                                + context.formatDistance(
                                                        obstacles.getFirst().length()) + " added.");
            case Finding.Shading shading -> "The shading " + shading.colour() + at + " may be floor or wall.";
            case Finding.ExitsWithoutFloor(List<Exit> exits) ->
                "No floor that is checked leads to "
                        + exits.stream().limit(MAX_NAMES).map(Exit::name).collect(Collectors.joining(", ")) + ".";
            case Finding.FailingFloor floor ->
                describeFailure(floor.kind()) + ": " + context.formatCellsAndArea(floor.area()) + ".";
            case Finding.SimulationTooShort floor ->
                describeSimulationEnd(
                        "Floor of " + context.formatCellsAndArea(floor.area()) + ", as" + at + ", is caught",
                        floor.endTime());
            case Finding.Leak leak ->
                switch (leak.cause()) {
                    case GAP -> "The paper leaks into the building" + at + ".";
                    case BAY -> "The paper" + at + " has walls on three sides, so it may be part of the building.";
                    case OCCUPIED -> "The paper holds the start, a room or the end of a link" + at + ".";
                    case AROUND_EXIT -> "The paper lies all round the exit" + at + ".";
                    case AROUND_DOOR -> "The paper lies on both sides of the door" + at + ".";
                    case FRAME -> "The floor" + at + " may be the paper inside the drawing's frame.";
                    case CUT_ROOM -> "The outline cuts through a walled room, and leaves out its floor" + at + ".";
                };
            case Finding.UnjudgedArea _ ->
                "An area of " + context.formatArea(finding.cells().size()) + at
                        + " is ink, shading or small pockets, so it was not judged.";
            case Finding.RaisedSurface _ ->
                "A raised surface of " + context.formatArea(finding.cells().size()) + at
                        + " has no steps up to it, so it was not judged.";
            case Finding.RoomWithoutFloor _ ->
                "The room " + finding.name() + at
                        + " has no slab to stand on, or is obstructed throughout, so it was not judged.";
            case Finding.UnsupportedGeometry element ->
                element.description() + at + " cannot be evaluated: " + element.problem()
                        + ". It obstructs as its bounding box, and gives no floor.";
            case Finding.AssumedFloor _ ->
                "The model has no slab on " + finding.name()
                        + ", so its spaces are taken to be floor, even over a void.";
            case Finding.DoorsWithoutFloor doors ->
                "On the storey " + doors.name() + ", " + formatCount(doors.count(), "door") + " of full height "
                        + (doors.count() == 1 ? "has" : "have")
                        + " no known floor, so part of the building is not checked"
                        + ". Look" + at + ": a slab may be missing.";
            case Finding.SplitExit exit ->
                "Walls split the exit " + exit.name() + " into " + exit.pieceCount()
                        + " pieces. Only the largest works, and not the one" + at + ".";
            case Finding.UnconfirmedUnit unit ->
                "No door swing or exit of at least " + context.formatDistance(Finding.Scale.MIN_LEAF_WIDTH)
                        + " confirms the unit in the file's header"
                        + (unit.name().isEmpty() ? "" : " on " + unit.name()) + ", so the scale may be wrong.";
            case Finding.Scale scale ->
                "The doors found" + (scale.name().isEmpty() ? "" : " on " + scale.name()) + " have a median leaf of "
                        + context.formatDistance(scale.medianLeafWidth()) + ", not "
                        + TextFormats.formatNumber(context.units().convertLength(Finding.Scale.MIN_LEAF_WIDTH))
                        + " to "
                        + context.formatDistance(Finding.Scale.MAX_LEAF_WIDTH) + ", so the scale may be wrong.";
            case Finding.NumberedDoor door ->
                door.name() + " is now the " + (door.isRoom() ? "room" : "door") + at
                        + ", but numbers change with the drawing.";
            case Finding.Stranded(Finding.Kind kind, int occupants, var _) -> {
                String subject = TextFormats.formatPeople(occupants)
                        + (occupants == 1 ? at + " is" : ", the first" + at + ", are");
                yield kind == Finding.Kind.SIMULATION_TOO_SHORT
                        ? describeSimulationEnd(
                                subject + " caught",
                                context.plan().simulationEnd().orElseThrow().time())
                        : subject
                                + (kind == Finding.Kind.CAUGHT
                                        ? " caught."
                                        : " cut off, with no way out that is wide enough to pass.");
            }
            case Finding.Overtime(double time, double limit) ->
                "The evacuation takes " + EvacuationText.formatTime(time - limit) + " longer than the limit of "
                        + EvacuationText.formatTime(limit) + ".";
            case Finding.SlowLoss loss ->
                "Without " + new DisplayNames(context.plan()).formatName(loss.name()) + ", "
                        + (loss.caught() + loss.cutOff() > 0
                                ? TextFormats.formatPeople(loss.caught() + loss.cutOff()) + " would not get out."
                                : "the evacuation would take "
                                        + EvacuationText.formatTime(loss.time().orElseThrow()) + ".");
            case Finding.Loss loss -> "Without " + loss.name() + ", " + describeLoss(loss) + ".";
            case Finding.Fire fire ->
                "A fire in " + fire.name() + " catches " + context.formatCellsAndArea(fire.area())
                        + " outside that room.";
        };
    }

    static String describeSimulationEnd(String subject, double endTime) {
        return subject + " only because the simulation ends at " + TextFormats.formatNumber(endTime)
                + " s, and nothing is known after that. Run it for longer.";
    }

    /** Returns how to resolve {@code finding}; empty if only a change to the building does. */
    private String advise(Finding finding) {
        String ignore = finding.location()
                .map(cell -> formatCellOption("--ignore", cell))
                .orElse("");
        return switch (finding) {
            case Finding.NoExit _,
                    Finding.FailingFloor _,
                    Finding.SimulationTooShort _,
                    Finding.Stranded _,
                    Finding.Overtime _ -> "";
            case Finding.Pockets pockets -> advisePockets(pockets);
            case Finding.Measured(Measurement line, var _) -> new CheckFormatter(context).advise(line);
            case Finding.Obstacles obstacles ->
                obstacles.isExcusing()
                        ? "If nobody can be there, add "
                                + ignore
                                + "; if it is floor, cover it with doors or openings in a scenario file."
                        : "Add --allow-cut-off to excuse furniture.";
            case Finding.Shading shading ->
                "Say which with " + preventBreaks("--legend \"" + shading.colour() + "=floor\"") + " or "
                        + preventBreaks("--legend \"" + shading.colour() + "=wall\".");
            case Finding.ExitsWithoutFloor _ ->
                context.plan().scenario().ignoresCells()
                        ? "The ignored floor may leak in through a gap, or round the end of an exit; --picture shows it."
                        : "Is it in the right place?";
            case Finding.Leak leak ->
                switch (leak.cause()) {
                    case GAP, OCCUPIED, AROUND_EXIT, AROUND_DOOR ->
                        "Close the gap with an exit from side to side, a door or a wall, or give an --outline.";
                    case BAY, FRAME ->
                        "If it is outdoors, add " + ignore + "; otherwise give an --outline, or close it with a wall.";
                    case CUT_ROOM -> "Move the outline to the room's walls, or add a wall where it crosses the room.";
                };
            case Finding.RoomWithoutFloor _ ->
                "If nobody can be there, add " + formatOption("--ignore", finding.name())
                        + "; otherwise hide what fills it, or cover it with openings (floor) in a scenario file.";
            case Finding.UnjudgedArea _, Finding.RaisedSurface _ ->
                "If nobody can be there, add "
                        + ignore
                        + "; otherwise cover it with openings (floor) or walls in a scenario file.";
            case Finding.SplitExit _ -> "Draw the exit from one side of its door to the other.";
            case Finding.UnconfirmedUnit _ ->
                "Give the metres in a unit with --cell-size, or add " + formatAcceptance(finding) + ".";
            case Finding.Scale _ -> "Check it against a known length, or add " + formatAcceptance(finding) + ".";
            case Finding.NumberedDoor door
            when door.isRoom() ->
                "Use " + formatCellOption("--ignore", door.cell())
                        + ", or give its position under rooms in a scenario file.";
            case Finding.NumberedDoor _ ->
                "Use " + formatCellOption("--closed", finding.location().orElseThrow())
                        + ", or name the door under doors in a scenario file.";
            case Finding.UnsupportedGeometry _ ->
                "Hide its class with --layer if it is no obstacle, or add " + formatAcceptance(finding) + ".";
            case Finding.Loss _,
                    Finding.Fire _,
                    Finding.SlowLoss _,
                    Finding.AssumedFloor _,
                    Finding.DoorsWithoutFloor _ -> "If that is tolerable, add " + formatAcceptance(finding) + ".";
        };
    }

    private String describeFailure(Finding.Kind kind) {
        return switch (kind) {
            case CAUGHT -> "Caught, besides where threats start";
            case NEAR_WALLS -> "Too far or too late once the walk out from the wall is counted";
            default ->
                "Over the limit"
                        + (context.plan().scenario().threats().isEmpty() ? "" : ", or safe only by a longer way");
        };
    }

    private String describeLoss(Finding.Loss loss) {
        Census.LinkLoss impact = loss.impact();
        List<String> parts = new ArrayList<>();
        if (impact.newlyCutOff() > 0) {
            parts.add(context.formatArea(impact.newlyCutOff()) + " would be cut off");
        }
        if (impact.newlyCaught() > 0) {
            parts.add(context.formatArea(impact.newlyCaught()) + " would be caught");
        }
        if (impact.overLimit() > 0) {
            parts.add(context.formatArea(impact.overLimit()) + " would be over " + context.formatDistance(loss.limit())
                    + impact.farthest()
                            .map(farthest -> " (the farthest " + context.formatDistance(farthest.distance()) + ")")
                            .orElse(""));
        }
        return String.join(" and ", parts);
    }

    private String advisePockets(Finding.Pockets pockets) {
        Verdict.Pocket example = pockets.example();
        if (example.excusable()) {
            return "That one is small enough to be furniture or a hollow wall; --allow-cut-off excuses those that are.";
        }
        String advice = switch (example.cause()) {
            case CLOSED_EXIT -> "Its exit is closed.";
            case TOO_NARROW -> "It, or the way from it, is too narrow for " + context.formatWidthConstraint() + ".";
            case WALLS ->
                !context.plan().scenario().closedPassages().isEmpty()
                        ? "Walls, or the doors and links that are closed, seal it off."
                        : "Is a door missing? " + adviseDoors(pockets.swingCount())
                                + "If nobody can be there, as outdoors or in a lift shaft, leave it out with "
                                + formatCellOption("--ignore", example.cell()) + ".";
        };
        return advice
                + (pockets.hasExcusable()
                        ? " Add --allow-cut-off to excuse those that are too small or thin to be rooms."
                        : "")
                + pockets.outdoors()
                        .map(pocket ->
                                " If the " + context.formatArea(pocket.size()) + " at " + formatPosition(pocket.cell())
                                        + " is the outdoors, add " + formatCellOption("--ignore", pocket.cell()) + ".")
                        .orElse("");
    }

    private String adviseDoors(int swingCount) {
        Plan plan = context.plan();
        if (plan.model().isPresent()) {
            return "Or does a stair not reach it, or furniture block it (" + preventBreaks("--layer PATTERN=hide")
                    + ")? ";
        }
        if (!plan.isPicture()) {
            return "";
        }
        if (plan.isDrawing()) {
            return "Add one that was not found, such as a sliding door, under doors in a scenario file. ";
        }
        return "Every line is a wall, a door's leaf and swing too. "
                + (swingCount > 0
                        ? "Add --drawing to open the "
                                + (swingCount == 1 ? "door that is" : swingCount + " doors that are") + " drawn so. "
                        : plan.router().grid().cellSize().isEmpty()
                                ? "With a --scale, --drawing opens those. "
                                : "Add doors in a scenario file. ");
    }

    private String formatPosition(Cell cell) {
        return preventBreaks(context.formatPosition(cell));
    }

    private String formatCellOption(String option, Cell cell) {
        return preventBreaks(option + " " + context.plan().coordinateSystem().formatArgument(cell));
    }

    private static String formatAcceptance(Finding finding) {
        return formatOption("--accept", finding.fixes().getLast().value());
    }

    /** A GlobalId may hold a dollar sign, which shells expand within double quotes. */
    private static String formatOption(String option, String value) {
        String quote = value.matches("[\\w:-]+") ? "" : value.contains("$") ? "'" : "\"";
        return preventBreaks(option + " " + quote + value + quote);
    }
}
