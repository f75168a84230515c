package dev.wayout.report.format;

import static dev.wayout.draw.TextFormats.escapeControlCharacters;

import dev.wayout.egress.Finding;
import dev.wayout.egress.result.RoomStatistics;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Scenario;
import dev.wayout.read.DisplayNames;
import dev.wayout.read.Plan;
import dev.wayout.sheet.Sheet;
import dev.wayout.sheet.canvas.Typesetter;
import dev.wayout.sheet.figure.FigureBuilder;
import dev.wayout.sheet.figure.FloorFigure;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collects the content of a {@link Sheet}. Its text names rooms and areas, and no cells, coordinates or options. */
public final class SheetFormatter {
    private static final String FAILED = "FAILED";
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private final Plan plan;
    private final SurveyResult result;
    private final ReportContext context;

    public SheetFormatter(Plan plan, SurveyResult result) {
        this.plan = plan;
        this.result = result;
        context = new ReportContext(plan, result.diagnostics(), true);
    }

    public Sheet createSheet(String title) {
        List<Sheet.Block> blocks = new ArrayList<>(formatChecks());
        addSection(blocks, "Findings", formatFindings(false));
        addSection(blocks, "Accepted findings", formatFindings(true));
        addSection(
                blocks,
                "Notes",
                listNotes(title).stream()
                        .map(note -> new Sheet.Paragraph("", escapeControlCharacters(note), false))
                        .toList());
        List<Floor> floors = context.grid().floorsOrWhole();
        List<FloorFigure> figures = FigureBuilder.buildFigures(plan, result);
        return new Sheet(
                escapeControlCharacters(title),
                LocalDate.now(ZoneId.systemDefault()),
                !result.isSuccess() ? Sheet.Status.FAILED : isCheck() ? Sheet.Status.PASSED : Sheet.Status.NOT_CHECKED,
                plan.units(),
                blocks,
                IntStream.range(0, floors.size())
                        .mapToObj(i -> new Sheet.FloorPage(figures.get(i), formatSchedules(floors.get(i))))
                        .toList());
    }

    /** Returns the findings or the accepted findings, with the numbers that mark them on the figures. */
    public List<Sheet.Paragraph> formatFindings(boolean isAccepted) {
        List<Finding> findings = isAccepted
                ? result.assessment().accepted()
                : result.assessment().findings();
        return IntStream.range(0, findings.size())
                .mapToObj(i -> new Sheet.Paragraph(
                        FigureBuilder.formatFindingNumber(i, isAccepted),
                        describeFinding(findings.get(i)),
                        !isAccepted))
                .toList();
    }

    public boolean isCheck() {
        return result.requirements().isCheck();
    }

    private List<Sheet.Block> formatChecks() {
        TextDocument document = new TextDocument();
        document.addLine(SurveyFormatter.formatHeadline(result, plan.units()) + ".");
        new CheckFormatter(context).addTable(document, result.assessment().checks());
        return convertBlocks(document, "Required and provided");
    }

    /** Returns the tables of the exits and the rooms on {@code floor}. They hold in full what labels may abbreviate. */
    private List<Sheet.Block> formatSchedules(Floor floor) {
        Predicate<Cell> isOnFloor = cell -> floor.contains(cell.row(), cell.col());
        String suffix = floor.name().isEmpty() ? "" : ": " + escapeControlCharacters(floor.name());
        Scenario scenario = result.survey().scenario();
        TextDocument document = new TextDocument();
        document.addTable(
                        "Exits" + suffix,
                        scenario.exits().stream()
                                .filter(exit -> exit.cells().stream().anyMatch(isOnFloor))
                                .toList())
                .addColumn("Exit", exit -> new DisplayNames(plan).formatName(exit.name()))
                .addColumn("Clear width", exit -> context.formatExitWidth(exit.name()))
                .addColumnIf(
                        !result.exitLoads().isEmpty(),
                        "People",
                        exit -> String.valueOf(result.exitLoads().getOrDefault(exit.name(), 0)))
                .addColumn(
                        "Nearest for",
                        exit -> scenario.isClosed(exit)
                                ? "closed"
                                : context.formatArea(result.servedCellCounts().getOrDefault(exit.name(), 0)));
        List<RoomStatistics> rooms = result.rooms().stream()
                .filter(room -> room.room()
                        .cell()
                        .map(isOnFloor::test)
                        .orElseGet(
                                () -> room.room().extent().orElseThrow().floor().equals(floor.name())))
                .sorted(Comparator.comparing(room -> toSortKey(room.name())))
                .toList();
        document.addTable("Rooms" + suffix, rooms)
                .addColumn("Room", room -> room.room().describe())
                .addColumnIf(
                        rooms.stream().anyMatch(room -> !room.room().use().isEmpty()),
                        "Use",
                        room -> room.room().use())
                .addColumn("Area", room -> plan.units().formatArea(room.area()))
                .addColumnIf(
                        rooms.stream().anyMatch(room -> room.occupants().isPresent()),
                        "People",
                        room -> room.occupants().map(String::valueOf).orElse("-"))
                .addColumn(
                        "Travel",
                        room -> room.farthest()
                                .map(point -> context.formatDistance(point.distance()))
                                .orElse("-"))
                .addColumnIf(
                        !result.commonPaths().isEmpty(),
                        "Common path",
                        room -> room.commonPath().map(context::formatDistance).orElse("-"))
                .addColumnIf(
                        isCheck(),
                        "Result",
                        room -> room.passed()
                                .map(passed -> passed ? "passed" : FAILED)
                                .orElse("unchecked"));
        return convertBlocks(document, "");
    }

    private List<String> listNotes(String title) {
        List<String> notes = new ArrayList<>();
        notes.add("The limits are the author's. This sheet is no approval under a building code.");
        notes.addAll(new CheckFormatter(context).listFactors());
        if (context.grid().hasTerrain()) {
            notes.add("Distances count slow ground at its cost.");
        }
        if (!context.grid().links().isEmpty()) {
            notes.add(
                    "The length of a route includes its stairs and its parts on other floors. A common path from another floor is labelled where it starts.");
        }
        result.verdict()
                .map(verdict -> verdict.excused() + verdict.furniture())
                .filter(cellCount -> cellCount > 0)
                .ifPresent(cellCount -> notes.add(
                        "Excused as furniture, or as too small to be rooms: " + context.formatArea(cellCount) + "."));
        if (!plan.hiddenLayers().isEmpty()) {
            notes.add("Layers that are not treated as obstacles: " + String.join(", ", plan.hiddenLayers()) + ".");
        }
        result.ineffectiveRooms()
                .forEach(name ->
                        notes.add(name + " does not count as protected, since its way out passes floor that is not."));
        notes.addAll(plan.criteria());
        Stream<String> names = Stream.of(
                        Stream.of(title),
                        result.rooms().stream().map(RoomStatistics::name),
                        plan.scenario().exits().stream().map(Exit::name),
                        context.grid().floors().stream().map(Floor::name))
                .flatMap(Function.identity());
        if (!new Typesetter().isPrintable(escapeControlCharacters(names.collect(Collectors.joining())))) {
            notes.add(Typesetter.PLACEHOLDER
                    + " stands for a character that the font lacks. It can still be searched and copied.");
        }
        return notes;
    }

    /** Returns the description, and the room and the floor of the finding's marker if the description lacks them. */
    private String describeFinding(Finding finding) {
        String text = TextDocument.allowBreaks(new FindingFormatter(context).describe(finding));
        String room = finding.location().flatMap(this::findRoomName).orElse("");
        String floor = finding.location()
                .map(cell -> context.grid().floorAt(cell.row()).name())
                .orElse("");
        String location = (text.contains(room) ? "" : " in " + room) + (text.contains(floor) ? "" : " on " + floor);
        return escapeControlCharacters(location.isEmpty() ? text : text + " Marked" + location + ".");
    }

    private Optional<String> findRoomName(Cell cell) {
        return result.rooms().stream()
                .filter(room -> room.cells().contains(cell))
                .map(RoomStatistics::name)
                .findFirst();
    }

    /** Returns a key that sorts R2 before R10. */
    private static String toSortKey(String name) {
        return DIGITS.matcher(name.toLowerCase(Locale.ROOT)).replaceAll(number -> "%12s".formatted(number.group()));
    }

    private static void addSection(List<Sheet.Block> blocks, String heading, List<Sheet.Paragraph> paragraphs) {
        if (!paragraphs.isEmpty()) {
            blocks.add(new Sheet.Heading(heading));
            blocks.addAll(paragraphs);
        }
    }

    private static List<Sheet.Block> convertBlocks(TextDocument document, String defaultTitle) {
        return document.blocks.stream()
                .<Sheet.Block>map(block -> switch (block) {
                    case TextDocument.Paragraph paragraph -> new Sheet.Paragraph("", paragraph.toPlainText(), false);
                    case TextDocument.Table<?> table ->
                        new Sheet.Table(
                                table.title().isEmpty() ? defaultTitle : table.title(),
                                table.headings(),
                                table.rows().stream()
                                        .map(cells -> new Sheet.Row(cells, cells.contains(FAILED)))
                                        .toList());
                })
                .toList();
    }
}
