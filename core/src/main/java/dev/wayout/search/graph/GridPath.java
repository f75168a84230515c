package dev.wayout.search.graph;

import dev.wayout.internal.ListViews;
import dev.wayout.model.Cell;
import dev.wayout.model.Link;
import dev.wayout.model.Waypoint;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A path in grid steps, run-length encoded as straight legs. */
public final class GridPath implements RoutePath {

    final GridGraph graph;

    /** The cell at which each leg starts, and last the cell at which the route ends. */
    public final int[] turns;
    /** The steps taken before each of those cells. */
    private final int[] stepsBefore;

    public final byte[] headings;

    /** For each leg that is a link, which. */
    private final Map<Integer, Link> links;

    private GridPath(GridGraph graph, int[] turns, int[] stepsBefore, byte[] headings, Map<Integer, Link> links) {
        this.links = links;
        this.graph = graph;
        this.turns = turns;
        this.stepsBefore = stepsBefore;
        this.headings = headings;
    }

    private int legCount() {
        return headings.length;
    }

    @Override
    public List<Waypoint> waypoints() {
        return ListViews.of(turns.length, index -> {
            Cell cell = graph.grid.cell(turns[index]);
            return new Waypoint(cell.row(), cell.col());
        });
    }

    private @Nullable Link link(int leg) {
        return headings[leg] == HeadingCodes.LINK ? links.get(leg) : null;
    }

    /** What one step of a leg adds to a cell's index. */
    int offset(int leg) {
        return headings[leg] == HeadingCodes.LINK ? turns[leg + 1] - turns[leg] : graph.offset(headings[leg]);
    }

    public int steps(int leg) {
        return stepsBefore[leg + 1] - stepsBefore[leg];
    }

    @Override
    public Leg getLeg(int index) {
        return new Leg(
                link(index),
                steps(index),
                measureLeg(index, true),
                measureLeg(index, false),
                graph.grid.cell(turns[index + 1]));
    }

    @Override
    public int end() {
        return turns[legCount()];
    }

    /** Returns the length of {@code leg} in map units, weighted by its cost if {@code isWeighted}. */
    private double measureLeg(int leg, boolean isWeighted) {
        Link link = link(leg);
        return link != null
                ? link.length() * (isWeighted ? link.cost() : 1)
                : weight(leg, isWeighted) * graph.table.length(headings[leg]) * graph.cellSize;
    }

    @Override
    public double distance() {
        return sum(true);
    }

    @Override
    public double time(double timePerCell) {
        return distance() / graph.cellSize * timePerCell;
    }

    @Override
    public double length() {
        return sum(false);
    }

    /** Sums straight and diagonal steps separately, so that rounding errors do not accumulate. */
    private double sum(boolean isWeighted) {
        double straight = 0;
        double diagonal = 0;
        double linked = 0;
        for (int leg = 0; leg < legCount(); leg++) {
            if (headings[leg] == HeadingCodes.LINK) {
                linked += measureLeg(leg, isWeighted);
            } else if (HeadingCodes.isDiagonal(headings[leg])) {
                diagonal += weight(leg, isWeighted);
            } else {
                straight += weight(leg, isWeighted);
            }
        }
        return (straight + diagonal * graph.table.diagonal()) * graph.cellSize + linked;
    }

    @Override
    public GridPath toSteps() {
        return this;
    }

    @Override
    public List<Cell> cells() {
        return new Path();
    }

    @Override
    public GridPath prepend(GridPath walk) {
        Builder both = new Builder(walk.graph, walk.turns[0]);
        for (GridPath part : List.of(walk, this)) {
            for (int leg = 0; leg < part.legCount(); leg++) {
                both.addLeg(part, leg);
            }
        }
        return both.build();
    }

    @Override
    public double computeMinMargin(SafetyConstraint safety, double timePerCell) {
        int cell = turns[0];
        double time = 0;
        double min = SafetyConstraint.computeMargin(time, safety.getHazardTime(cell));
        for (int leg = 0; leg < legCount(); leg++) {
            int heading = headings[leg];
            for (int step = steps(leg); step > 0; step--) {
                double startTime = time;
                time += timePerCell
                        * (heading == HeadingCodes.LINK
                                ? measureLeg(leg, true) / graph.cellSize
                                : graph.step(cell, heading));
                cell += offset(leg);
                min = Math.min(min, safety.computeStepMargin(cell, heading, startTime, time));
            }
        }
        return min;
    }

    /** The steps of a leg, each counted at the mean cost of its two cells if {@code isWeighted}. */
    private double weight(int leg, boolean isWeighted) {
        if (!isWeighted || !graph.grid.hasTerrain()) {
            return steps(leg);
        }
        int offset = graph.offset(headings[leg]);
        double sum = 0;
        for (int step = 0, cell = turns[leg]; step < steps(leg); step++, cell += offset) {
            sum += graph.meanCost(cell, cell + offset);
        }
        return sum;
    }

    private final class Path extends AbstractList<Cell> implements RandomAccess {
        @Override
        public int size() {
            return stepsBefore[legCount()] + 1;
        }

        @Override
        public Cell get(int index) {
            int found = Arrays.binarySearch(stepsBefore, Objects.checkIndex(index, size()));
            int leg = found >= 0 ? found : -found - 2;
            int cell = turns[leg] + (found >= 0 ? 0 : (index - stepsBefore[leg]) * offset(leg));
            return graph.grid.cell(cell);
        }

        /** Walks the legs, where {@link #get} would search them for each cell. */
        @Override
        public Iterator<Cell> iterator() {
            return new Iterator<>() {
                private int index;
                private int leg;
                private int cell = turns[0];

                @Override
                public boolean hasNext() {
                    return index < size();
                }

                @Override
                public Cell next() {
                    if (!hasNext()) {
                        throw new NoSuchElementException();
                    }
                    if (index > 0) {
                        cell += offset(leg);
                        leg += index == stepsBefore[leg + 1] ? 1 : 0;
                    }
                    index++;
                    return graph.grid.cell(cell);
                }
            };
        }
    }

    /** Collects steps, and joins those with the same heading. */
    public static final class Builder {
        private final GridGraph graph;
        private final int start;
        private int end;
        private int[] steps = new int[8];
        private byte[] headings = new byte[8];
        private int legs;
        private Map<Integer, Link> links = Map.of();

        public Builder(GridGraph graph, int start) {
            this.graph = graph;
            this.start = start;
            this.end = start;
        }

        public void add(int heading, int count) {
            if (count == 0) {
                return;
            }
            end += count * graph.offset(heading);
            if (legs > 0 && headings[legs - 1] == heading) {
                steps[legs - 1] += count;
                return;
            }
            append(heading, count);
        }

        public void addLeg(GridPath from, int leg) {
            Link link = from.link(leg);
            if (link != null) {
                addLink(link, from.turns[leg + 1]);
            } else {
                add(from.headings[leg], from.steps(leg));
            }
        }

        /** A link's leg stores the difference of the cell indexes instead of a step count. */
        public void addLink(Link link, int to) {
            links = links.isEmpty() ? new HashMap<>() : links;
            links.put(legs, link);
            append(HeadingCodes.LINK, to - end);
            end = to;
        }

        private void append(int heading, int count) {
            if (legs == steps.length) {
                steps = Arrays.copyOf(steps, 2 * legs);
                headings = Arrays.copyOf(headings, 2 * legs);
            }
            headings[legs] = (byte) heading;
            steps[legs++] = count;
        }

        public GridPath build() {
            return build(false);
        }

        /** The same steps, walked from the last cell to the first. */
        public GridPath buildReversed() {
            return build(true);
        }

        private GridPath build(boolean reversed) {
            Map<Integer, Link> pathLinks = links.isEmpty() ? links : new HashMap<>();
            GridPath path = new GridPath(graph, new int[legs + 1], new int[legs + 1], new byte[legs], pathLinks);
            path.turns[0] = reversed ? end : start;
            for (int leg = 0; leg < legs; leg++) {
                int source = reversed ? legs - 1 - leg : leg;
                if (headings[source] == HeadingCodes.LINK) {
                    path.headings[leg] = HeadingCodes.LINK;
                    path.links.put(leg, links.get(source));
                    path.turns[leg + 1] = path.turns[leg] + (reversed ? -steps[source] : steps[source]);
                    path.stepsBefore[leg + 1] = path.stepsBefore[leg] + 1;
                    continue;
                }
                int heading = reversed ? HeadingCodes.opposite(headings[source]) : headings[source];
                path.headings[leg] = (byte) heading;
                path.turns[leg + 1] = path.turns[leg] + steps[source] * graph.offset(heading);
                path.stepsBefore[leg + 1] = path.stepsBefore[leg] + steps[source];
            }
            return path;
        }
    }
}
