package dev.wayout.read.options;

import static dev.wayout.read.options.Option.QueryType.EVACUATE;
import static dev.wayout.read.options.Option.QueryType.RISK;
import static dev.wayout.read.options.Option.QueryType.ROUTE;
import static dev.wayout.read.options.Option.QueryType.SURVEY;

import dev.wayout.egress.Acceptance;
import dev.wayout.egress.Distribution;
import dev.wayout.internal.RangeChecks;
import dev.wayout.model.Check;
import dev.wayout.model.Corners;
import dev.wayout.model.Exit;
import dev.wayout.model.Moves;
import dev.wayout.read.hazard.TenabilityCriterion;
import dev.wayout.read.input.UnitSystem;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.map.CellType;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.Scale;
import dev.wayout.read.raster.ImageMapReader;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * Every setting, each defined once. The command line, scenario files and {@code Settings} all follow from this list.
 */
public final class Options {

    public static final Option<PositionSpec> FROM = Option.createWithLocation(
                    "from", "R,C", "The start, if the map does not mark it.", PositionSpec::parse)
            .withFileKey("start", value -> List.of(ScenarioFile.readPosition(value)))
            .restrictTo(ROUTE, RISK);

    public static final Option<Boolean> ALLOW_CUT_OFF = Option.flag(
                    "allow-cut-off",
                    "In a check, excuse pockets too small or thin to be rooms, and the furniture of a drawing.")
            .restrictTo(SURVEY, EVACUATE);
    public static final Option<Double> LARGEST_POCKET = Option.area(
                    "largest-pocket",
                    "A",
                    "The area that is too small for a room (" + Check.POCKET_SQUARE_METRES + " square metres, or "
                            + Check.POCKET_CELLS + " cells).")
            .restrictTo(SURVEY, EVACUATE);
    public static final Option<Boolean> LOSE_EACH = Option.flag(
                    "lose-each", "Try the loss of each exit and named link; in a check, each must pass.")
            .restrictTo(SURVEY, EVACUATE);
    public static final Option<Double> LOSE_EACH_LIMIT = Option.length(
                    "lose-each-limit", "D", "The limit after a loss (that of --limit).")
            .restrictTo(SURVEY);
    public static final Option<Acceptance> ACCEPT = Option.of(
                    "accept",
                    "KIND[:NAME]",
                    "Accept a finding of the kind scale, lose-each, fire-each or unsupported-geometry. NAME may hold * and ?.",
                    Acceptance::parse)
            .repeated()
            .withFileKey(
                    "accept",
                    value -> value.items().stream()
                            .filter(item -> !item.isNull())
                            .map(item ->
                                    item.withErrorLocation(() -> Acceptance.parse(ScenarioFile.formatPairs(item, ":"))))
                            .toList());
    public static final Option<Boolean> FIRE_EACH = Option.flag(
                    "fire-each",
                    "Start a threat in each room in turn; in a check, none may catch floor outside its room.")
            .restrictTo(SURVEY);
    public static final Option<HeatMapValue> SHOW = Option.choice(
                    "show",
                    "What the picture draws: for survey, distance or leave-by; for evacuate, rset or margin.",
                    HeatMapValue.values(),
                    "distance",
                    "leave-by",
                    "rset",
                    "margin")
            .restrictTo(SURVEY, EVACUATE);
    public static final Option<ElementSpecs.ExitSpec> EXIT = Option.createWithLocation(
                    "exit",
                    "[NAME=]R,C[:R,C]",
                    "One more exit: a cell, a rectangle (with --drawing, the line between the two cells), a door of an IFC model by its GlobalId, or 'edge' for each gap in the border.",
                    ElementSpecs.ExitSpec::parse)
            .repeated()
            .withFileKey("exits", value -> ScenarioFile.readList(value, ElementSpecs.ExitSpec::read));
    public static final Option<ElementSpecs.ThreatSpec> THREAT = Option.createWithLocation(
                    "threat",
                    "R,C[:R,C]",
                    "One more threat: a cell, or the open cells of a rectangle.",
                    ElementSpecs.ThreatSpec::parse)
            .repeated()
            .withFileKey("threats", value -> ScenarioFile.readList(value, ElementSpecs.ThreatSpec::read));
    public static final Option<Distribution> SPEED = Option.of(
                    "speed",
                    "V",
                    "The runner's speed. For evacuate it is 1.19 unless given, and may be a distribution.",
                    text -> EvacuationOptions.parseDistribution(text, RangeChecks::speed))
            .withDefault("1");
    public static final Option<Double> THREAT_SPEED = Option.number(
            "threat-speed",
            "V",
            "For threats with none of their own (the runner's; with a cell size, at least 1 m/s).",
            RangeChecks::checkThreatSpeed);
    public static final Option<Double> THREAT_DELAY = Option.number(
                    "threat-delay",
                    "T",
                    "For threats with none of their own; below 0 is a head start.",
                    RangeChecks::checkThreatDelay)
            .withDefault("0");
    public static final Option<Distribution> START_DELAY = Option.of(
                    "start-delay",
                    "T",
                    "The time before the runner sets off, or a distribution such as uniform(10,100).",
                    text -> EvacuationOptions.parseDistribution(text, time -> RangeChecks.time(time, "it")))
            .withDefault("0");
    public static final Option<Double> DOOR_HOLDS = Option.number(
                    "door-holds",
                    "T",
                    "How long doors with no time of their own hold threats back.",
                    time -> RangeChecks.time(time, "it"))
            .withDefault("0");
    public static final Option<ElementSpecs.HazardSpec> HAZARD = Option.of(
                    "hazard",
                    "FILE",
                    "When each cell is lost: a table of times, or the .smv file of a fire simulation.",
                    ElementSpecs.HazardSpec::parse)
            .withFileKey("hazard", value -> List.of(ElementSpecs.HazardSpec.read(value)));
    public static final Option<Map<TenabilityCriterion, Double>> UNTENABLE = Option.of(
                    "untenable",
                    "NAME=LIMIT,...",
                    "The limits at which a simulated fire makes a cell untenable.",
                    TenabilityCriterion::parse)
            .withDefault(TenabilityCriterion.formatDefaults())
            .withFileKey(
                    "untenable",
                    value -> List.of(value.withErrorLocation(
                            () -> TenabilityCriterion.parse(ScenarioFile.formatPairs(value, "=")))));
    public static final Option<Double> HAZARD_HEIGHT = Option.length(
                    "hazard-height", "H", "Head height in a fire simulation, above the floor.")
            .withDefault("2");
    public static final Option<Double> ELEVATION = Option.length(
            "elevation", "Z", "The floor's height in a fire simulation (its lowest).", DoubleUnaryOperator.identity());
    public static final Option<Double> FAILURE = Option.number(
                    "failure",
                    "P",
                    "The chance of failure of exits with none of their own.",
                    RangeChecks::checkProbability)
            .withDefault(Double.toString(Exit.DEFAULT_FAILURE));
    public static final Option<Long> SEED = Option.of(
                    "seed",
                    "N",
                    "Fail exits by the draw with this seed.",
                    text -> ValueParser.parseInteger(text, Long.MIN_VALUE, Long.MAX_VALUE))
            .restrictTo(ROUTE, SURVEY, EVACUATE);
    public static final Option<ElementSpecs.Reference> CLOSED = Option.createWithLocation(
                    "closed",
                    "NAME|R,C",
                    "Close an exit, a door or a link by its name, or an exit or a door by its position.",
                    ElementSpecs.Reference::parse)
            .repeated()
            .withFileKey(
                    "closed",
                    value -> value.items().stream()
                            .filter(name -> !name.isNull())
                            .map(ElementSpecs.Reference::read)
                            .toList());
    public static final Option<Moves> MOVES = Option.choice(
            "moves",
            "The steps, or lines at any angle (4, or any if there is a cell size).",
            Moves.values(),
            "4",
            "8",
            "king",
            "any");
    public static final Option<Corners> CORNERS = Option.choice(
                    "corners",
                    "A diagonal needs two, one or none of the cells beside it open.",
                    Corners.values(),
                    "avoid",
                    "cut",
                    "squeeze")
            .withDefault("avoid");
    public static final Option<Double> CLEARANCE =
            Option.length("clearance", "R", "The radius of the runner's body.").withDefault("0");
    public static final Option<Double> MIN_GAP = Option.length(
                    "min-gap",
                    "W",
                    "The narrowest gap that the runner can pass. It has a default only on a picture with a cell size.")
            .withDefault("0.45");
    public static final Option<ElementSpecs.Reference> IGNORE = Option.createWithLocation(
                    "ignore",
                    "R,C[:R,C...]|ROOM",
                    "Leave out the floor that can be reached from a cell, a rectangle, a polygon or a room.",
                    ElementSpecs.Reference::parse)
            .repeated()
            .withFileKey("ignore", value -> ScenarioFile.readList(value, ElementSpecs.Reference::read));
    public static final Option<AreaSpec> OUTLINE = Option.createWithLocation(
                    "outline",
                    "R,C:R,C[:R,C...]",
                    "The corners of the building. Nothing outside them is judged.",
                    (text, location) -> AreaSpec.requireOutline(AreaSpec.parse(text, location)))
            .withFileKey("outline", value -> value.isNull() ? List.of() : List.of(AreaSpec.readOutline(value)));
    public static final Option<Double> CELL_SIZE = Option.length(
            "cell-size",
            "M",
            "Metres in a cell, or in a unit of a page or a DXF; distances are then in metres.",
            RangeChecks::checkCellSize);
    public static final Option<Scale> SCALE = Option.createWithLocation(
            "scale",
            "R,C:R,C=LENGTH",
            "The cell size, from a known length; for a PDF, also a ratio such as 1:100.",
            Scale::parse);
    public static final Option<Boolean> DRAWING = Option.flag(
            "drawing", "Read an architect's drawing: find its doors, erase its text and ignore the paper round it.");
    public static final Option<Integer> PAGE = Option.of(
            "page", "N", "The page of a PDF (1).", text -> (int) ValueParser.parseInteger(text, 1, Integer.MAX_VALUE));
    public static final Option<LayerRule> LAYER = Option.of(
                    "layer",
                    "PATTERN=ROLE",
                    "Make the layers that match PATTERN (with * and ?) wall, door or hide. The last match wins; 'wayout inspect' lists the layers.",
                    LayerRule::parse)
            .repeated()
            .withFileKey("layers", ScenarioFile::readLayerRules);
    public static final Option<Double> WALL_THICKNESS = Option.length(
            "wall-thickness",
            "W",
            "In a picture, the width from which ink is on the layer 'thick' and not 'thin' (found from the picture).");
    public static final Option<Legend> LEGEND = Option.of(
                    "legend",
                    "KEY=MEANING,...",
                    "KEY is a symbol, 'space' or a colour. MEANING is " + CellType.CHOICES + ".",
                    Legend::parse)
            .repeated()
            .withFileKey("legend", value -> List.of(ScenarioFile.legend(value)));
    public static final Option<Integer> THRESHOLD = Option.of(
                    "threshold", "G", "In a picture, grey levels from G up are floor.", text ->
                            (int) ValueParser.parseInteger(text, 0, 255))
            .withDefault(Integer.toString(ImageMapReader.DEFAULT_THRESHOLD));
    public static final Option<Boolean> XY = Option.flag(
            "xy",
            "Positions in options are X,Y: column and row, or the coordinates of a DXF, an IFC model or a ROS map.");
    public static final Option<UnitSystem> UNITS = Option.choice(
                    "units",
                    "Print lengths and areas in metres or in feet; JSON and CSV stay metric.",
                    UnitSystem.values(),
                    "m",
                    "ft")
            .withDefault("m");

    public static final Option<ElementSpecs.LinkSpec> LINKS = Option.createFileOnly(
            "links",
            value -> value.items().stream().map(ElementSpecs.LinkSpec::read).toList());
    public static final Option<ElementSpecs.DoorSpec> DOORS =
            Option.createFileOnly("doors", value -> ScenarioFile.readList(value, ElementSpecs.DoorSpec::read));
    public static final Option<AreaSpec> WALLS = Option.createFileOnly(
            "walls", value -> ScenarioFile.readList(value, area -> AreaSpec.read(area, AreaSpec.readFields(area))));
    public static final Option<AreaSpec> OPENINGS = Option.createFileOnly(
            "openings", value -> ScenarioFile.readList(value, area -> AreaSpec.read(area, AreaSpec.readFields(area))));
    public static final Option<RoomSpec> ROOMS = Option.createFileOnly("rooms", RoomSpec::readAll);

    /** The options that a floor can override. */
    static final List<Option<?>> FLOOR_OPTIONS = List.of(
            CELL_SIZE,
            SCALE,
            DRAWING,
            PAGE,
            OUTLINE,
            LAYER,
            WALL_THICKNESS,
            LEGEND,
            THRESHOLD,
            HAZARD,
            UNTENABLE,
            HAZARD_HEIGHT,
            ELEVATION);

    /** The command-line options under one heading of {@code --help}. */
    public record Group(String heading, List<Option<?>> options) {}

    public static final List<Group> GROUPS = List.of(
            new Group(
                    "Map",
                    List.of(
                            CELL_SIZE,
                            SCALE,
                            DRAWING,
                            PAGE,
                            LAYER,
                            WALL_THICKNESS,
                            LEGEND,
                            THRESHOLD,
                            OUTLINE,
                            IGNORE,
                            XY,
                            UNITS)),
            new Group("Runner", List.of(FROM, SPEED, START_DELAY, MOVES, CORNERS, CLEARANCE, MIN_GAP)),
            new Group("Exits", List.of(EXIT, CLOSED, FAILURE, SEED)),
            new Group("Threats", List.of(THREAT, THREAT_SPEED, THREAT_DELAY, DOOR_HOLDS)),
            new Group("Hazard data", List.of(HAZARD, UNTENABLE, HAZARD_HEIGHT, ELEVATION)),
            new Group(
                    "Rules",
                    Stream.<Option<?>>concat(RuleOptions.IN_RULES_FILE.stream(), Stream.of(RuleOptions.RULES))
                            .toList()),
            new Group("Evacuation", EvacuationOptions.ALL),
            new Group("Checks", List.of(ALLOW_CUT_OFF, LARGEST_POCKET, LOSE_EACH, LOSE_EACH_LIMIT, FIRE_EACH, ACCEPT)));

    private static final List<Option<?>> ALL = Stream.concat(
                    GROUPS.stream().flatMap(group -> group.options.stream()),
                    Stream.of(SHOW, LINKS, DOORS, WALLS, OPENINGS, ROOMS))
            .toList();

    private Options() {}

    /** Returns every option, with those of {@link RuleOptions}. */
    public static List<Option<?>> all() {
        return ALL;
    }
}
