package dev.wayout.egress;

import dev.wayout.Census;
import dev.wayout.Verdict;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.RunLengthCellList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A violation or a doubt that fails a check until it is resolved. Areas are cell counts. */
public sealed interface Finding {
    /** The category of a finding in JSON and in an {@link Acceptance}. */
    enum Kind {
        NO_EXIT,
        POCKETS,
        SHADING,
        EXIT_WITHOUT_FLOOR,
        OVER_LIMIT,
        CAUGHT,
        NEAR_WALLS,
        LEAK,
        UNJUDGED_AREA,
        SPLIT_EXIT,
        SCALE,
        NUMBERED_DOOR,
        LOSE_EACH,
        FIRE_EACH,
        SIMULATION_TOO_SHORT,
        UNSUPPORTED_GEOMETRY,
        COMMON_PATH,
        DEAD_END,
        WIDTH_PER_PERSON,
        STAIR_WIDTH_PER_PERSON,
        DISCOUNT_EXIT,
        MIN_WIDTH,
        SINGLE_EXIT_OCCUPANTS,
        EXIT_SEPARATION,
        CUT_OFF,
        TIME_LIMIT;

        /** The name in JSON and in options, such as {@code over-limit}. */
        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Returns true if an {@link Acceptance} can resolve findings of this kind. */
        public boolean isAcceptable() {
            return this == SCALE || this == LOSE_EACH || this == FIRE_EACH || this == UNSUPPORTED_GEOMETRY;
        }
    }

    default Kind kind() {
        return switch (this) {
            case NoExit _ -> Kind.NO_EXIT;
            case Pockets _, Obstacles _ -> Kind.POCKETS;
            case Shading _ -> Kind.SHADING;
            case ExitsWithoutFloor _ -> Kind.EXIT_WITHOUT_FLOOR;
            case SimulationTooShort _ -> Kind.SIMULATION_TOO_SHORT;
            case Leak _ -> Kind.LEAK;
            case UnjudgedArea _, RaisedSurface _, RoomWithoutFloor _ -> Kind.UNJUDGED_AREA;
            case UnsupportedGeometry _, AssumedFloor _, DoorsWithoutFloor _ -> Kind.UNSUPPORTED_GEOMETRY;
            case SplitExit _ -> Kind.SPLIT_EXIT;
            case UnconfirmedUnit _ -> Kind.SCALE;
            case Scale _ -> Kind.SCALE;
            case NumberedDoor _ -> Kind.NUMBERED_DOOR;
            case Loss _, SlowLoss _ -> Kind.LOSE_EACH;
            case Overtime _ -> Kind.TIME_LIMIT;
            case Stranded stranded -> stranded.kind();
            case Fire _ -> Kind.FIRE_EACH;
            case FailingFloor floor -> floor.kind();
            case Measured(Measurement line, var _) ->
                line.rule() == Rule.LIMIT
                        ? Kind.OVER_LIMIT
                        : Kind.valueOf(line.rule().name());
        };
    }

    /** Returns the affected cells; empty if the finding has no position. */
    default List<Cell> cells() {
        return switch (this) {
            case NoExit _, Overtime _ -> List.of();
            case AtCell finding -> List.of(finding.cell());
            case Pockets pockets -> List.of(pockets.example().cell());
            case Obstacles finding -> finding.obstacles().getFirst().cells();
            case ExitsWithoutFloor finding -> finding.exits().getFirst().cells();
            case FailingFloor floor -> floor.example().stream().toList();
            case UnjudgedArea area -> area.cells();
            case RaisedSurface surface -> surface.cells();
            case RoomWithoutFloor room -> room.cells();
        };
    }

    /** Returns the cell at which the finding is shown. */
    default Optional<Cell> location() {
        return cells().isEmpty() ? Optional.empty() : Optional.of(RunLengthCellList.middleOf(cells()));
    }

    /** Returns the name of the affected exit, door, room or floor; empty if there is none. */
    default String name() {
        return switch (this) {
            case ExitsWithoutFloor finding -> finding.exits().getFirst().name();
            case Loss loss -> loss.impact().name();
            case Measured measured -> measured.measurement().subject();
            default -> "";
        };
    }

    /** Returns the changes to the input that may resolve the finding. */
    default List<Fix> fixes() {
        return Fix.suggestFor(this);
    }

    /** Returns false for the result of a trial that does not fail the check. */
    default boolean violates(Requirements requirements) {
        return switch (this) {
            case Loss loss -> requirements.isCheck() && loss.isFailure();
            case Fire fire -> requirements.isCheck() && fire.area() > 0;
            case Measured measured -> !measured.measurement().passed() && !measured.isRedundant();
            default -> true;
        };
    }

    /** A finding at a single cell. */
    sealed interface AtCell extends Finding {
        Cell cell();
    }

    /**
     * One line of a check, which may have passed.
     *
     * @param isRedundant whether another finding states its failure
     */
    record Measured(Measurement measurement, boolean isRedundant) implements AtCell {
        /** Returns the finding of a line that no other repeats. */
        public static Measured of(Measurement measurement) {
            return new Measured(measurement, false);
        }

        @Override
        public Cell cell() {
            return measurement.cell();
        }
    }

    /** No exit works. */
    record NoExit() implements Finding {}

    /**
     * Cells that reach no exit.
     *
     * @param example the pocket to show
     * @param outdoors a larger pocket that reaches the border of the map
     * @param hasExcusable whether excusing pockets would resolve some of them
     * @param swingCount the doors that reading the picture as a drawing would open
     */
    record Pockets(
            int area,
            int count,
            Verdict.Pocket example,
            Optional<Verdict.Pocket> outdoors,
            boolean hasExcusable,
            int swingCount)
            implements Finding {}

    /**
     * Regions that are small enough to be furniture, but are not excused.
     *
     * @param isExcusing whether the check excuses pockets, so that they fail only by their length
     */
    record Obstacles(List<Check.Obstacle> obstacles, boolean isExcusing) implements Finding {}

    /** A colour, written as {@code #rrggbb}, that may be floor or wall. */
    record Shading(Cell cell, String colour) implements AtCell {}

    /** Working exits that no checked cell reaches. */
    record ExitsWithoutFloor(List<Exit> exits) implements Finding {}

    /** Cells that reach an exit, but not safely within the limit. {@code kind} gives the cause. */
    record FailingFloor(Kind kind, int area, Optional<Cell> example) implements Finding {}

    /** Floor that is caught only because the fire simulation ends at {@code endTime}. */
    record SimulationTooShort(int area, Cell cell, double endTime) implements AtCell {}

    /** The boundary between the building and the exterior is ambiguous. */
    record Leak(Cause cause, Cell cell) implements AtCell {
        /** The evidence for the ambiguity. */
        public enum Cause {
            /** The exterior enters a room through a gap. */
            GAP,
            /** The exterior has walls on three sides. */
            BAY,
            /** The exterior contains the start, a room or the end of a link. */
            OCCUPIED,
            /** The exterior surrounds an exit. */
            AROUND_EXIT,
            /** The exterior lies on both sides of a door. */
            AROUND_DOOR,
            /** Checked cells may be the exterior inside a drawing frame. */
            FRAME,
            /** The outline cuts through a walled room. */
            CUT_ROOM
        }
    }

    /** Wall pixels, shading or small pockets that together are large enough to contain a room. */
    record UnjudgedArea(List<Cell> cells) implements Finding {}

    /** A walking surface of a model, such as a stage, that is too large to be furniture and that no steps join. */
    record RaisedSurface(List<Cell> cells) implements Finding {}

    /** The space {@code name} of a model has no slab under it, or is obstructed throughout. */
    record RoomWithoutFloor(String name, List<Cell> cells) implements Finding {}

    /**
     * An element of a model cannot be evaluated, so it obstructs as its bounding box.
     *
     * @param name its GlobalId
     * @param description its class and its name
     */
    record UnsupportedGeometry(String name, String description, String problem, Cell cell) implements AtCell {}

    /** The floor {@code name} of a model has no slab, so its spaces are taken to be floor. */
    record AssumedFloor(String name, Cell cell) implements AtCell {}

    /** Doors of the storey {@code name} of a model stand on no judged floor. {@code cell} is above or below one of them. */
    record DoorsWithoutFloor(String name, int count, Cell cell) implements AtCell {}

    /** Walls split an exit into pieces, of which only the largest works. {@code cell} lies in another. */
    record SplitExit(String name, int pieceCount, Cell cell) implements AtCell {}

    /** The doors found on the floor {@code name} have an implausible median width, in metres. {@code cell} is on one. */
    record Scale(String name, double medianLeafWidth, Cell cell) implements AtCell {
        /** The minimum plausible median, in metres. */
        public static final double MIN_LEAF_WIDTH = 0.7;

        /** The maximum plausible median, in metres. */
        public static final double MAX_LEAF_WIDTH = 1.4;
    }

    /** Nothing on the floor {@code name} confirms the unit that its file states. */
    record UnconfirmedUnit(String name, Cell cell) implements AtCell {}

    /** A setting refers to a door or a room by its number, which changes when the drawing does. */
    record NumberedDoor(String name, Cell cell, boolean isRoom) implements AtCell {}

    /** The loss of one exit or link leaves floor cut off, caught or over {@code limit}. */
    record Loss(Census.LinkLoss impact, double limit, Cell cell) implements AtCell {
        /** Returns true if the loss has any of those effects. */
        public boolean isFailure() {
            return impact.newlyCutOff() > 0 || impact.newlyCaught() > 0 || impact.overLimit() > 0;
        }
    }

    /** Occupants who do not get out. {@code kind} gives the cause, and {@code cell} is where the first of them is. */
    record Stranded(Kind kind, int occupants, Cell cell) implements AtCell {}

    /** The evacuation takes {@code time}, which is over {@code limit}. */
    record Overtime(double time, double limit) implements Finding {}

    /** The evacuation without the exit or link {@code name}. {@code time} is empty if nobody gets out. */
    record SlowLoss(String name, Optional<Double> time, Optional<Double> limit, int caught, int cutOff, Cell cell)
            implements AtCell {
        /** Returns true if someone does not get out, or not within the limit. */
        public boolean isFailure() {
            return caught + cutOff > 0 || time.orElse(0.0) > limit.orElse(Double.POSITIVE_INFINITY);
        }
    }

    /** A fire in the room {@code name}, at {@code cell}, catches floor outside that room. */
    record Fire(String name, int area, Cell cell) implements AtCell {}
}
