package dev.wayout.model;

import dev.wayout.internal.RangeChecks;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The exits, the threats and the runner's speed. Immutable, and cheap enough to create on each game tick. */
public final class Scenario {
    /** The maximum exit count. */
    public static final int MAX_EXITS = 1_000_000;

    private static final int MAX_NAMES_IN_MESSAGE = 20;

    /** The fields of a scenario. Each {@code with} method modifies a copy. */
    private static final class State {
        List<Exit> originalExits = List.of();
        List<Exit> exits = List.of();
        Set<String> closed = Set.of();
        List<Threat> threats = List.of();
        double speed = 1;
        List<Cell> ignored = List.of();
        List<Cell> excluded = List.of();
        List<Cell> exterior = List.of();
        Set<String> closedPassages = Set.of();
        Optional<HazardMap> hazard = Optional.empty();
        double startDelay;

        State copy() {
            State copy = new State();
            copy.originalExits = originalExits;
            copy.exits = exits;
            copy.closed = closed;
            copy.threats = threats;
            copy.speed = speed;
            copy.ignored = ignored;
            copy.excluded = excluded;
            copy.exterior = exterior;
            copy.closedPassages = closedPassages;
            copy.hazard = hazard;
            copy.startDelay = startDelay;
            return copy;
        }

        List<Object> listFields() {
            return List.of(
                    exits, closed, threats, speed, ignored, excluded, exterior, closedPassages, hazard, startDelay);
        }
    }

    private static final Scenario EMPTY = new Scenario(new State());

    private final State state;

    private Scenario(State state) {
        this.state = state;
    }

    /**
     * These exits, no threats and a speed of 1. Unnamed exits become E1, E2, … in the order given, skipping names
     * that are taken.
     *
     * @throws IllegalArgumentException if two exits have the same name
     */
    public static Scenario of(List<Exit> exits) {
        return EMPTY.withExits(exits);
    }

    /** A copy with these exits in place of its own, named as {@link #of} names them. A closed name stays closed. */
    public Scenario withExits(List<Exit> newExits) {
        RangeChecks.checkRange(0, MAX_EXITS, newExits.size(), "the number of exits");
        State changed = state.copy();
        changed.originalExits = List.copyOf(newExits);
        changed.exits = named(changed.originalExits);
        if (!state.closed.isEmpty()) {
            changed.closed = changed.exits.stream()
                    .map(Exit::name)
                    .filter(state.closed::contains)
                    .collect(Collectors.toSet());
        }
        return new Scenario(changed);
    }

    /** A copy with these threats in place of its own. */
    public Scenario withThreats(List<Threat> newThreats) {
        return with(changed -> changed.threats = List.copyOf(newThreats));
    }

    /** A copy in which the runner covers this distance in one unit of time. */
    public Scenario withSpeed(double newSpeed) {
        return with(changed -> changed.speed = RangeChecks.speed(newSpeed));
    }

    /**
     * A copy that leaves out the floor which can be reached from these cells without crossing an exit or a door, such as the
     * outdoors. The runner does not use that floor and no check judges it, but it carries threats.
     */
    public Scenario withIgnored(List<Cell> cells) {
        return with(changed -> changed.ignored = List.copyOf(cells));
    }

    /** A copy that ignores exactly these cells, walls included, in addition to the floor of {@link #withIgnored}. */
    public Scenario withExcluded(List<Cell> cells) {
        return with(changed -> changed.excluded = RunLengthCellList.copyOf(cells));
    }

    /** A copy in which these cells lie outside the building. They are ignored, but do not count as unchecked floor. */
    public Scenario withExterior(List<Cell> cells) {
        return with(changed -> changed.exterior = RunLengthCellList.copyOf(cells));
    }

    /**
     * A copy in which these exits are closed too. Their cells stay open, and are merely no exit.
     *
     * @throws IllegalArgumentException if no exit has one of the names
     */
    public Scenario withClosed(Collection<String> names) {
        Set<String> closed = new HashSet<>(state.closed);
        closed.addAll(requireExits(names));
        return with(changed -> changed.closed = closed);
    }

    /**
     * A copy in which these exits are no longer closed.
     *
     * @throws IllegalArgumentException if no exit has one of the names
     */
    public Scenario withReopened(Collection<String> names) {
        Set<String> closed = new HashSet<>(state.closed);
        requireExits(names).forEach(closed::remove);
        return with(changed -> changed.closed = closed);
    }

    /** A copy in which just these doors and links of the grid, by name, are closed to the runner. Threats still pass. */
    public Scenario withClosedPassages(Collection<String> names) {
        return with(changed -> changed.closedPassages = Set.copyOf(names));
    }

    /** A copy with this hazard in place of its own. It joins the threats: at each cell the earlier counts. */
    public Scenario withHazard(HazardMap times) {
        return with(changed -> changed.hazard = Optional.of(times));
    }

    /** A copy with no threat and no hazard. */
    public Scenario withoutThreats() {
        return with(changed -> {
            changed.threats = List.of();
            changed.hazard = Optional.empty();
        });
    }

    /** A copy whose runner sets off at this time. Margins and leave-by times are what is left after it. */
    public Scenario withStartDelay(double time) {
        return with(changed -> changed.startDelay = RangeChecks.time(time, "the start delay"));
    }

    public Set<String> closedPassages() {
        return state.closedPassages;
    }

    public Optional<HazardMap> hazard() {
        return state.hazard;
    }

    /** Whether there is a threat or a hazard. */
    public boolean isThreatened() {
        return !state.threats.isEmpty() || state.hazard.isPresent();
    }

    public double startDelay() {
        return state.startDelay;
    }

    /** All exits, closed ones too, each with its name, in the order given. */
    public List<Exit> exits() {
        return state.exits;
    }

    /**
     * Whether an exit is closed. It goes by the name, or by the one that this scenario gave it.
     *
     * @throws IllegalArgumentException if the exit has no name and is none of this scenario's
     */
    public boolean isClosed(Exit exit) {
        if (!exit.name().isEmpty()) {
            return !state.closed.isEmpty() && state.closed.contains(exit.name());
        }
        int index = state.originalExits.indexOf(exit);
        if (index < 0) {
            throw new IllegalArgumentException(exit + " is not one of the scenario's exits");
        }
        return isClosed(state.exits.get(index));
    }

    public List<Threat> threats() {
        return state.threats;
    }

    /** The runner's speed. */
    public double speed() {
        return state.speed;
    }

    /** The cells that were given to {@link #withIgnored}. */
    public List<Cell> ignored() {
        return state.ignored;
    }

    /** The cells that were given to {@link #withExcluded}. */
    public List<Cell> excluded() {
        return state.excluded;
    }

    /** The cells that were given to {@link #withExterior}. */
    public List<Cell> exterior() {
        return state.exterior;
    }

    /** Whether any cell is ignored, excluded or exterior. */
    public boolean ignoresCells() {
        return !(state.ignored.isEmpty() && state.excluded.isEmpty() && state.exterior.isEmpty());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scenario scenario && state.listFields().equals(scenario.state.listFields());
    }

    @Override
    public int hashCode() {
        return state.listFields().hashCode();
    }

    @Override
    public String toString() {
        return "Scenario[exits=" + formatExitNames() + ", closed=" + state.closed.size() + ", threats="
                + state.threats.size() + ", speed=" + state.speed + "]";
    }

    private Scenario with(Consumer<State> change) {
        State changed = state.copy();
        change.accept(changed);
        return new Scenario(changed);
    }

    private static List<Exit> named(List<Exit> exits) {
        Set<String> usedNames = new HashSet<>();
        for (Exit exit : exits) {
            if (!exit.name().isEmpty() && !usedNames.add(exit.name())) {
                throw new IllegalArgumentException("two exits are named " + exit.name());
            }
        }
        Exit[] named = new Exit[exits.size()];
        int number = 0;
        for (int index = 0; index < named.length; index++) {
            Exit exit = exits.get(index);
            String name = exit.name();
            if (name.isEmpty()) {
                do {
                    name = "E" + ++number;
                } while (!usedNames.isEmpty() && usedNames.contains(name));
            }
            named[index] = exit.named(name);
        }
        return List.of(named);
    }

    private Collection<String> requireExits(Collection<String> names) {
        Set<String> known = state.exits.stream().map(Exit::name).collect(Collectors.toSet());
        for (String name : names) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException(
                        "no exit is named " + name + "; the exits are: " + formatExitNames());
            }
        }
        return names;
    }

    private String formatExitNames() {
        String names =
                state.exits.stream().limit(MAX_NAMES_IN_MESSAGE).map(Exit::name).collect(Collectors.joining(", "));
        return names.isEmpty() ? "none" : names + (state.exits.size() > MAX_NAMES_IN_MESSAGE ? ", ..." : "");
    }
}
