package dev.wayout.read;

import dev.wayout.Failures;
import dev.wayout.Router;
import dev.wayout.egress.EvacuationSettings;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Requirements;
import dev.wayout.egress.Room;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.Widths;
import dev.wayout.egress.rules.Assessment;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Scenario;
import dev.wayout.model.Threat;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.UnitSystem;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.map.SourceImage;
import dev.wayout.read.options.HeatMapValue;
import dev.wayout.read.options.Options;
import dev.wayout.read.options.RuleOptions;
import dev.wayout.read.scenario.PlanBuilder;
import dev.wayout.read.scenario.PlanCache;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A map or a scenario file, read and ready to be asked: a router, a scenario and perhaps a start. Immutable.
 *
 * <pre>{@code
 * Plan plan = Plan.read(Path.of("office.yaml"));
 * Survey survey = plan.router().survey(plan.scenario());
 * }</pre>
 */
public final class Plan {

    private final PlanBuilder builder;

    private Plan(PlanBuilder builder) {
        this.builder = builder;
    }

    /** Reads a file with no options. */
    public static Plan read(Path file) {
        return read(Source.of(file), new Settings());
    }

    /**
     * Reads any format. The options override a scenario file, but their exits, threats and closed exits add to its own.
     *
     * @throws InputException if the file or an option cannot be used
     */
    public static Plan read(Source source, Settings options) {
        return read(source.input, options, new PlanCache());
    }

    static Plan read(NamedInput input, Settings options, PlanCache cache) {
        return InputException.translateErrors(
                () -> new Plan(input.read(content -> PlanBuilder.read(content, options.values, cache))));
    }

    /** The scenario file as it was read; empty for a bare map. */
    public Optional<String> text() {
        return builder.text;
    }

    /** The doors that the maps show, and that no door of the scenario file has taken over. */
    public List<Door> doorsOnMaps() {
        List<Door> doors = builder.router.grid().doors();
        return doors.subList(builder.explicitDoorCount, doors.size());
    }

    /** The cells that the scenario file makes walls, including any that its doors and openings open again. */
    public List<Cell> givenWalls() {
        return builder.listGivenWalls();
    }

    public Router router() {
        return builder.router;
    }

    /** The exits and the threats, with the closed exits closed. No draw has been made: see {@link #failed}. */
    public Scenario scenario() {
        return builder.scenario;
    }

    /** The scenario for a runner on this cell, which is then no part of a gap in the border: it is the way in. */
    public Scenario scenarioFrom(Cell runner) {
        if (!builder.router.grid().contains(runner.row(), runner.col())
                || !builder.gaps.get(builder.router.grid().index(runner.row(), runner.col()))) {
            return builder.scenario;
        }
        List<Exit> exits = new ArrayList<>();
        List<String> closed = new ArrayList<>();
        for (Exit exit : builder.scenario.exits()) {
            List<Cell> rest = exit.cells().contains(runner)
                    ? exit.cells().stream().filter(cell -> !cell.equals(runner)).toList()
                    : exit.cells();
            exits.add(rest.isEmpty() ? exit : exit.withCells(rest));
            closed.addAll(rest.isEmpty() ? List.of(exit.name()) : List.of());
        }
        return builder.scenario.withExits(exits).withClosed(closed);
    }

    public Optional<Cell> start() {
        return builder.start;
    }

    /** The names of the exits that the seeded draw fails; empty if no seed was given. */
    public Optional<List<String>> failed() {
        return builder.settings.get(Options.SEED).map(number -> Failures.draw(builder.scenario, number));
    }

    /** The longest way out that a survey should allow. */
    public Optional<Double> limit() {
        return builder.settings.get(RuleOptions.LIMIT);
    }

    /** Whether a limit or another rule is given, so that a survey has a verdict. */
    public boolean isCheck() {
        return builder.isCheck();
    }

    /** The rules that were given, for all floor and for each use. */
    public RuleSet rules() {
        return builder.rules;
    }

    /** The widths of the doors, exits and links. The first call measures them. */
    public Widths widths() {
        return builder.widths.get();
    }

    /** Whether the limit excuses pockets that cannot be rooms. */
    public boolean allowsCutOff() {
        return builder.settings.getOrDefault(Options.ALLOW_CUT_OFF);
    }

    /** What {@link dev.wayout.Survey#check} should hold a survey to. Its limit is infinite if none was given. */
    public Check check() {
        return requirements().check();
    }

    /** What {@link Assessment#evaluate} should hold a survey to: the {@link #check}, and every other rule that was asked for. */
    public Requirements requirements() {
        return builder.requirements();
    }

    /** The findings that bear on every answer, such as a leak or an implausible scale, without those that are accepted. */
    public List<Finding> findings() {
        return builder.findings.stream().filter(builder::isUnsettled).toList();
    }

    /** Present if some floor is lost only because a fire simulation ends. */
    public Optional<Requirements.SimulationEnd> simulationEnd() {
        return builder.simulationEnd;
    }

    /** For each threat that walls seal off on a plan, its own cell and the cell from which it spreads instead. */
    public Map<Cell, Cell> relocatedThreats() {
        return Collections.unmodifiableMap(builder.analysis.relocatedThreats);
    }

    /** Whether threats without a speed of their own spread at 1 m/s, because the runner is slower than that. */
    public boolean hasDefaultThreatSpeed() {
        return builder.hasDefaultThreatSpeed();
    }

    /** Whether the map is a picture, in which any line is a wall. */
    public boolean isPicture() {
        return builder.isPicture;
    }

    /** Whether some floor was read as an architect's drawing. */
    public boolean isDrawing() {
        return builder.sourceImages.stream().flatMap(Optional::stream).anyMatch(SourceImage::isDrawing);
    }

    /** Whether a floor was read from a picture that is kept. */
    public boolean hasSourceImage(Floor floor) {
        return findRowReader(floor).isPresent();
    }

    /** The picture that a floor was read from, a pixel for each of its own cells, as a new image. Huge ones are not kept. */
    public Optional<BufferedImage> sourceImage(Floor floor) {
        Cell last = floor.own(new Cell(floor.top() + floor.rows() - 1, floor.cols() - 1));
        return findRowReader(floor)
                .map(colours -> InputException.translateErrors(() -> colours.toImage(last.col() + 1, last.row() + 1)));
    }

    /** What the user should know of how the files were read, each with its file and line. */
    public List<String> warnings() {
        return builder.warnings;
    }

    /** The names of the layers that are hidden, by a rule or by their file. */
    public List<String> hiddenLayers() {
        return builder.listHiddenLayers();
    }

    /** Whether some layer was given a role. */
    public boolean hasLayerRules() {
        return builder.hasLayerRules();
    }

    /** The layers of every floor. Those of a picture are computed on the first call. */
    public List<Layer> layers() {
        return builder.listLayers();
    }

    /** The layers of one floor. They are painted in the units of {@link CoordinateSystem#getLayerBounds}. */
    public List<Layer> listLayers(Floor floor) {
        return builder.sourceImages
                .get(builder.coordinates.floors().indexOf(floor))
                .map(image -> image.content().layers().get())
                .orElse(List.of());
    }

    /** Whether the user gave a chance of failure, for all exits or for one. */
    public boolean hasGivenFailure() {
        return builder.settings.get(Options.FAILURE).isPresent()
                || builder.settings.getAll(Options.EXIT).stream()
                        .anyMatch(exit -> exit.failure().isPresent());
    }

    /** The rooms: those of a model, then the given ones in order, then those that doors bound on a drawing. */
    public List<Room> listRooms() {
        return builder.rooms;
    }

    /** The name of each room that has floor, with a cell in it. */
    public Map<String, Cell> rooms() {
        Map<String, Cell> cells = new LinkedHashMap<>();
        builder.rooms.forEach(room -> room.cell().ifPresent(cell -> cells.put(room.name(), cell)));
        return Collections.unmodifiableMap(cells);
    }

    /** Present if the map is a building model. */
    public Optional<ModelInfo> model() {
        return Optional.of(builder.listModelFloors())
                .filter(floors -> !floors.isEmpty())
                .map(floors -> ModelInfo.of(floors, builder.coordinates.floors()));
    }

    /** Whether a survey should try a fire in each room. */
    public boolean firesEach() {
        return builder.settings.getOrDefault(Options.FIRE_EACH);
    }

    /** A threat with the speed and the delay that the settings give to those with none of their own. */
    public Threat threatAt(Cell cell) {
        return builder.threatAt(cell);
    }

    /** Whether a survey's picture should draw the leave-by times. */
    public boolean showsLeaveBy() {
        return findShown(false)
                .map(HeatMapValue.LEAVE_BY::equals)
                .orElse(scenario().hazard().isPresent());
    }

    /** Whether an evacuation's picture should draw the margins, and not when each position is last occupied. */
    public boolean showsMargin() {
        return findShown(true)
                .map(HeatMapValue.MARGIN::equals)
                .orElse(scenario().isThreatened());
    }

    private Optional<HeatMapValue> findShown(boolean isEvacuation) {
        return builder.settings.get(Options.SHOW).filter(shown -> shown.isOfEvacuation() == isEvacuation);
    }

    /**
     * The parameters of an evacuation.
     *
     * @throws InputException if a room is told to use an exit that does not exist
     */
    public EvacuationSettings evacuationSettings() {
        return InputException.translateErrors(builder::resolveEvacuation);
    }

    /** For each fire simulation, a sentence on what it was judged by. */
    public List<String> criteria() {
        return builder.criteria;
    }

    /** Whether a survey should try the loss of each exit. */
    public boolean losesEach() {
        return builder.losesEach();
    }

    /** The format of lengths and areas that the {@code units} option selects. */
    public UnitFormat units() {
        return new UnitFormat(
                builder.router.grid().cellSize(), builder.settings.getOrDefault(Options.UNITS) == UnitSystem.IMPERIAL);
    }

    public CoordinateSystem coordinateSystem() {
        return new CoordinateSystem(
                builder.coordinates, builder.settings.options().isXy());
    }

    /** Every file that was read. */
    public List<Path> files() {
        return builder.files;
    }

    private Optional<SourceImage.RowReader> findRowReader(Floor floor) {
        return builder.sourceImages
                .get(builder.coordinates.floors().indexOf(floor))
                .flatMap(SourceImage::colours);
    }
}
