package dev.wayout.egress;

import dev.wayout.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A change to the input that may resolve a {@link Finding}.
 *
 * @param option for {@link Action#SET_OPTION}, the option's name without its dashes; otherwise empty
 * @param value for {@link Action#SET_OPTION}, the option's value; otherwise empty
 */
public record Fix(Action action, String option, String value) {
    /** What the user does, at the finding's location where that applies. */
    public enum Action {
        ADD_EXIT,
        ADD_DOOR,
        ADD_WALL,
        ADD_OPENING,
        ADD_OUTLINE,
        IGNORE,
        SET_SCALE,
        REDRAW_EXIT,
        NAME_DOOR,
        SET_OPTION
    }

    static List<Fix> suggestFor(Finding finding) {
        return switch (finding) {
            case Finding.NoExit _, Finding.FailingFloor _ -> listOf(Action.ADD_EXIT);
            case Finding.Pockets pockets -> suggestForPockets(pockets);
            case Finding.Obstacles obstacles
            when obstacles.isExcusing() -> listOf(Action.IGNORE, Action.ADD_DOOR, Action.ADD_OPENING);
            case Finding.Obstacles _ -> List.of(setOption("allow-cut-off", "true"));
            case Finding.Shading(var _, String colour) ->
                List.of(setOption("legend", colour + "=floor"), setOption("legend", colour + "=wall"));
            case Finding.ExitsWithoutFloor _, Finding.SplitExit _ -> listOf(Action.REDRAW_EXIT);
            case Finding.SimulationTooShort _, Finding.Stranded _, Finding.Overtime _ -> List.of();
            case Finding.Measured measured ->
                measured.measurement().rule() == Rule.MIN_WIDTH ? List.of() : listOf(Action.ADD_EXIT);
            case Finding.Leak leak ->
                switch (leak.cause()) {
                    case BAY, FRAME -> listOf(Action.IGNORE, Action.ADD_WALL, Action.ADD_OUTLINE);
                    case CUT_ROOM -> listOf(Action.ADD_OUTLINE, Action.ADD_WALL);
                    case GAP, OCCUPIED, AROUND_EXIT, AROUND_DOOR ->
                        listOf(Action.ADD_EXIT, Action.ADD_DOOR, Action.ADD_WALL, Action.ADD_OUTLINE);
                };
            case Finding.UnjudgedArea _, Finding.RaisedSurface _, Finding.RoomWithoutFloor _ ->
                listOf(Action.ADD_OPENING, Action.IGNORE, Action.ADD_WALL);
            case Finding.Scale _, Finding.UnconfirmedUnit _ ->
                List.of(new Fix(Action.SET_SCALE, "", ""), acceptFinding(finding));
            case Finding.NumberedDoor door -> listOf(door.isRoom() ? Action.IGNORE : Action.NAME_DOOR);
            case Finding.Loss _,
                    Finding.SlowLoss _,
                    Finding.Fire _,
                    Finding.UnsupportedGeometry _,
                    Finding.AssumedFloor _,
                    Finding.DoorsWithoutFloor _ -> List.of(acceptFinding(finding));
        };
    }

    private static List<Fix> suggestForPockets(Finding.Pockets pockets) {
        List<Fix> fixes = new ArrayList<>();
        if (pockets.hasExcusable()) {
            fixes.add(setOption("allow-cut-off", "true"));
        }
        if (pockets.swingCount() > 0) {
            fixes.add(setOption("drawing", "true"));
        }
        if (!pockets.example().excusable() && pockets.example().cause() != Verdict.Cause.CLOSED_EXIT) {
            fixes.addAll(listOf(Action.ADD_DOOR, Action.IGNORE));
        }
        return fixes;
    }

    private static Fix acceptFinding(Finding finding) {
        return setOption("accept", finding.kind().key() + (finding.name().isEmpty() ? "" : ":" + finding.name()));
    }

    private static List<Fix> listOf(Action... actions) {
        return Stream.of(actions).map(action -> new Fix(action, "", "")).toList();
    }

    private static Fix setOption(String option, String value) {
        return new Fix(Action.SET_OPTION, option, value);
    }
}
