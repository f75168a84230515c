package dev.wayout.report.format;

import static dev.wayout.draw.TextFormats.formatNumber;

import dev.wayout.Router;
import dev.wayout.building.grid.Region;
import dev.wayout.draw.EvacuationText;
import dev.wayout.draw.TextFormats;
import dev.wayout.egress.Distribution;
import dev.wayout.egress.EvacuationSettings;
import dev.wayout.egress.Room;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.egress.result.Result;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.model.Moves;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.model.Scenario;
import dev.wayout.read.DisplayNames;
import dev.wayout.read.Plan;
import dev.wayout.report.format.TextDocument.Table;
import dev.wayout.search.collections.CellSet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** Adds a table of each kind of input to a document. They are the inputs of {@code result}. */
public record InputTables(ReportContext context, TextDocument document, Result result, boolean showsFailure) {
    private static final int MAX_ROWS = 500;

    public void addTables() {
        Plan plan = context.plan();
        Scenario scenario = result instanceof EvacuationResult evacuation ? evacuation.scenario() : plan.scenario();
        Grid grid = context.grid();
        Map<Link, Double> linkFlows = result instanceof EvacuationResult evacuation
                ? evacuation.settings().linkFlows()
                : Map.of();
        Set<Door> detectedDoors = new HashSet<>(plan.doorsOnMaps());

        addTable("Files", plan.files())
                .addColumn("File", file -> String.valueOf(file.getFileName()))
                .addColumn("SHA-256", InputTables::computeDigest);
        document.addTable("Settings", List.copyOf(listSettings().entrySet()))
                .addColumn("Setting", Map.Entry::getKey)
                .addColumn("Value", Map.Entry::getValue);
        if (result instanceof EvacuationResult evacuation) {
            Optional.of(new CheckFormatter(context).formatLoadFactor())
                    .filter(text ->
                            !text.isEmpty() && evacuation.settings().occupants().isEmpty())
                    .ifPresent(document::addLine);
            addRoomTable();
        } else {
            new CheckFormatter(context).listFactors().forEach(document::addLine);
        }
        addTable("Exits", scenario.exits())
                .addColumn("Exit", Exit::name)
                .addColumn("At", exit -> formatMiddle(exit.cells()))
                .addColumn("Covers", exit -> formatSize(exit.cells()))
                .addColumnIf(showsFailure, "Fails", exit -> TextFormats.formatPercent(exit.failure()))
                .addColumn("State", exit -> scenario.isClosed(exit) ? "closed" : "open");
        addTable("Doors", grid.doors())
                .addColumn("Door", Door::name)
                .addColumn("At", door -> formatMiddle(door.cells()))
                .addColumn("Source", door -> detectedDoors.contains(door) ? "found on the map" : "given")
                .addColumn("Holds threats", door -> formatNumber(door.holds()))
                .addColumn("State", door -> formatState(door.name()));
        addTable("Links", grid.links())
                .addColumn("Link", Link::name)
                .addColumn("From", link -> context.formatPosition(link.from()))
                .addColumn("To", link -> context.formatPosition(link.to()))
                .addColumn("Length", link -> context.formatDistance(link.length()))
                .addColumn("Cost", link -> formatNumber(link.cost()))
                .addColumnIf(
                        !linkFlows.isEmpty(),
                        "People a second",
                        link -> Optional.ofNullable(linkFlows.get(link))
                                .map(TextFormats::formatNumber)
                                .orElse("by its width"))
                .addColumn(
                        "State",
                        link -> formatState(link.name())
                                + (link.isOneWay() ? ", one-way" : "")
                                + (link.isRunnerOnly() ? ", runner only" : ""));
        addTable("Threats", scenario.threats())
                .addColumn("At", threat -> formatMiddle(threat.cells()))
                .addColumn("Covers", threat -> formatSize(threat.cells()))
                .addColumn("Speed", threat -> formatNumber(threat.speed().orElse(scenario.speed())))
                .addColumn("Delay", threat -> formatNumber(threat.delay()));
        Stream<Map.Entry<String, String>> ignored = scenario.ignored().stream()
                .map(cell -> Map.entry(context.formatPosition(cell), "all that can be reached from there"));
        Stream<Map.Entry<String, String>> excluded = Region.findAll(new CellSet(grid).addAll(scenario.excluded()), true)
                .map(area -> Map.entry(formatMiddle(area.cells()), context.formatCellsAndArea(area.size())));
        addTable("Floor that is not checked", Stream.concat(ignored, excluded).toList())
                .addColumn("At", Map.Entry::getKey)
                .addColumn("Covers", Map.Entry::getValue);
    }

    private Map<String, String> listSettings() {
        Plan plan = context.plan();
        Router router = plan.router();
        Map<String, String> settings = new LinkedHashMap<>();
        boolean hasCornerRule = router.moves() == Moves.EIGHT || router.moves() == Moves.KING;
        String corners = hasCornerRule ? ", corners: " + router.corners().name().toLowerCase(Locale.ROOT) : "";
        settings.put("Moves", context.formatMoves() + corners);
        OptionalDouble cellSize = router.grid().cellSize();
        for (Floor floor : router.grid().floorsOrWhole()) {
            String size = cellSize.isEmpty()
                    ? "none; distances are in cells"
                    : (float) context.units().convertLength(cellSize.getAsDouble() * floor.scale()) + " "
                            + context.units().getUnit();
            settings.put("Cell size" + (floor.name().isEmpty() ? "" : " of " + floor.name()), size);
        }
        settings.put("Read as an architect's drawing", plan.isDrawing() ? "yes" : "no");
        if (!plan.hiddenLayers().isEmpty()) {
            settings.put("Hidden layers", String.join(", ", plan.hiddenLayers()));
        }
        plan.limit()
                .map(limit -> result instanceof SurveyResult
                        ? context.formatDistance(limit)
                        : "not checked here; a survey checks it")
                .ifPresent(limit -> settings.put("Limit", limit));
        plan.requirements().lossLimit().stream()
                .filter(Double::isFinite)
                .forEach(limit -> settings.put("Limit after a loss", context.formatDistance(limit)));
        settings.put("Pockets too small or thin to be rooms", plan.allowsCutOff() ? "excused" : "not excused");
        plan.check()
                .largestPocket()
                .ifPresent(area ->
                        settings.put("Largest such pocket", context.units().formatArea(area)));
        if (result instanceof EvacuationResult evacuation) {
            putEvacuationSettings(settings, evacuation.settings());
        } else {
            plan.start().ifPresent(start -> settings.put("Start", context.formatPosition(start)));
            settings.put("Speed", formatNumber(plan.scenario().speed()));
            settings.put("Start delay", formatNumber(plan.scenario().startDelay()));
        }
        settings.put("Clearance", context.formatDistance(router.clearance()));
        settings.put("Least gap", context.formatDistance(router.minGap()));
        settings.put("Slow ground", router.grid().hasTerrain() ? "counted at its cost" : "none");
        settings.put("Hazard from a file", plan.scenario().hazard().isPresent() ? "yes" : "no");
        settings.put(
                "Floor that is not checked",
                context.formatCellsAndArea(context.diagnostics().ignoredCellCount()));
        return settings;
    }

    private static void putEvacuationSettings(Map<String, String> settings, EvacuationSettings evacuation) {
        settings.put(
                "Occupants",
                evacuation.occupants().map(count -> count + ", spread evenly").orElse("the rooms' loads"));
        settings.put("Free speed", EvacuationFormatter.formatDistribution(evacuation.speed()) + " m/s");
        settings.put("Start delay", EvacuationFormatter.formatDistribution(evacuation.startDelay()) + " s");
        settings.put("Exit choice", evacuation.countsQueues() ? "quickest" : "nearest");
        settings.put(
                "Time limit",
                evacuation.timeLimit().map(EvacuationText::formatSeconds).orElse("none"));
        settings.put("Runs", String.valueOf(evacuation.runCount()));
        settings.put("Occupant seed", String.valueOf(evacuation.seed()));
    }

    /** Adds the rooms whose occupants have a speed, a start delay or an exit of their own. */
    private void addRoomTable() {
        List<Room> rooms = context.plan().listRooms().stream()
                .filter(room -> !room.attributes().behaviour().equals(Room.Behaviour.DEFAULT))
                .toList();
        addTable("Rooms with their own behaviour", rooms)
                .addColumn("Room", room -> new DisplayNames(context.plan()).formatName(room.name()))
                .addColumn(
                        "Free speed",
                        room -> formatOverride(room.attributes().behaviour().speed(), " m/s"))
                .addColumn(
                        "Start delay",
                        room -> formatOverride(room.attributes().behaviour().startDelay(), " s"))
                .addColumn("Exit", room -> room.attributes().behaviour().exit().orElse("-"));
    }

    private static String formatOverride(Optional<Distribution> value, String unit) {
        return value.map(given -> EvacuationFormatter.formatDistribution(given) + unit)
                .orElse("-");
    }

    private <T> Table<T> addTable(String title, List<T> items) {
        Table<T> table = document.addTable(title, items.subList(0, Math.min(items.size(), MAX_ROWS)));
        if (items.size() > MAX_ROWS) {
            document.addLine("and " + (items.size() - MAX_ROWS) + " more");
        }
        return table;
    }

    private String formatSize(List<Cell> cells) {
        return context.formatCellsAndArea(cells.size());
    }

    private String formatMiddle(List<Cell> cells) {
        return context.formatPosition(RunLengthCellList.middleOf(cells));
    }

    private String formatState(String passageName) {
        return context.plan().scenario().closedPassages().contains(passageName) ? "closed" : "open";
    }

    private static String computeDigest(Path file) {
        if (!Files.isRegularFile(file)) {
            return "not a saved file";
        }
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (IOException | NoSuchAlgorithmException _) {
            return "could not be read again";
        }
    }
}
