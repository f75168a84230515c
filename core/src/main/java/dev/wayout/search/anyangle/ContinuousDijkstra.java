package dev.wayout.search.anyangle;

import static java.lang.Double.POSITIVE_INFINITY;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.search.anyangle.polyline.AnyAngleField;
import dev.wayout.search.collections.BucketQueue;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.graph.DoorDelay;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.LinkEdges;
import dev.wayout.search.solver.PropagationParameters;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Continuous Dijkstra: exact Euclidean shortest paths on uniform cost. One queue holds roots, visibility cones and
 * links.
 */
final class ContinuousDijkstra extends ResumableSearch {
    private static final int CONE = 0;
    private static final int ROOT = 1;
    private static final int LINK = 2;
    /** The bucket width in cells. A root that improves within its bucket is expanded again. */
    private static final int BUCKET = 1;
    /** A wedge of no width is opened to this slope, so that its one ray is not dropped. */
    private static final long MIN_SLOPE_DENOMINATOR = 1 << 20;

    private final Grid grid;
    private final LinkEdges linkEdges;
    private final ConvexCorners corners;
    private final ShortestPathMap field;
    private final RootPoints roots;
    private final ShadowCaster shadowCaster;

    /** By corner index: its root. An entry is valid only if that root has the corner's coordinates. */
    private final int[] rootOfCorner;

    private final @Nullable CellSet linkStarts;
    private @Nullable DoorCrossings doorCrossings;

    /** Null unless the queue is in the order of the least time to a goal. */
    @Nullable
    EuclideanHeuristic heuristic;

    private int firstOfPass;
    private double timePerCell;

    /** @param corners those of the traversable cells, which may be a subset of those of {@code graph} */
    ContinuousDijkstra(GridGraph graph, ConvexCorners corners) {
        this.grid = corners.grid;
        this.linkEdges = graph.linkEdges;
        this.corners = corners;
        this.field = new ShortestPathMap(graph);
        this.roots = field.roots;
        this.shadowCaster = new ShadowCaster(this, field, grid);
        this.rootOfCorner = new int[corners.count()];
        this.linkStarts = linkEdges.isEmpty() ? null : new CellSet(grid);
        for (LinkEdges.LinkEdge linkEdge : linkEdges.all()) {
            Objects.requireNonNull(linkStarts).add(linkEdge.from());
        }
    }

    @Override
    void begin(PropagationParameters parameters) {
        boolean moves = parameters.timePerCell() < POSITIVE_INFINITY;
        timePerCell = moves ? parameters.timePerCell() : 1;
        firstOfPass = roots.count;
        queue.reset(BUCKET * timePerCell);
        shadowCaster.clear();
        if (parameters.entryFunction() instanceof DoorDelay doors) {
            doorCrossings = doorCrossings == null ? new DoorCrossings(this, roots, corners, doors) : doorCrossings;
            doorCrossings.begin(timePerCell);
        } else {
            doorCrossings = null;
        }
        for (int index = 0; index < parameters.sources().length; index++) {
            int cell = parameters.sources()[index];
            double time = parameters.startTime().applyAsDouble(index);
            int root = addCentreRoot(cell, RootPoints.NONE, roots.clock(time, timePerCell), 0);
            if (root != RootPoints.NONE && moves) {
                queue.addSource(time, entry(ROOT, root));
            }
        }
    }

    /** A complete search makes nearly every corner a root, so the roots are allocated at once. */
    @Override
    AnyAngleField computeField(PropagationParameters parameters) {
        roots.ensureCapacity(roots.count
                + corners.count()
                + parameters.sources().length
                + linkEdges.all().size());
        return super.computeField(parameters);
    }

    /** Runs a first pass from one source until the nearest goal is final, and returns that. Other cells may be unreached or overestimated. */
    int search(PropagationParameters parameters, int[] goals) {
        if (goals.length > EuclideanHeuristic.MAX_GOALS || !linkEdges.isEmpty()) {
            begin(parameters);
            return advanceToAny(goals, parameters.timePerCell());
        }
        heuristic = new EuclideanHeuristic(goals, grid.cols());
        begin(parameters);
        for (; queue.next() && queue.start(0) <= field.at(field.findNearest(goals)); queue.dropCurrent()) {
            drainBucket(queue.bucket(0));
        }
        return field.findNearest(goals);
    }

    @Override
    void drainBucket(BucketQueue.Bucket bucket) {
        for (int i = 0; i < bucket.size; i++) {
            int payload = (int) (bucket.entries[i] >> 2);
            switch ((int) bucket.entries[i] & 3) {
                case CONE -> shadowCaster.resume(payload);
                case ROOT -> castFrom(payload);
                default -> relaxLinks(payload);
            }
        }
    }

    @Override
    ShortestPathMap getField() {
        return field;
    }

    void clear() {
        heuristic = null;
        field.clear();
    }

    boolean isOfThisPass(int root) {
        return root >= firstOfPass;
    }

    boolean isBlockedByDoor(int cell, int enteredDoor) {
        return doorCrossings != null && doorCrossings.isBlockedByDoor(cell, enteredDoor);
    }

    boolean isTurningPoint(long y, long x) {
        long point = corners.point(y, x);
        return corners.has(point) || (doorCrossings != null && doorCrossings.has(point));
    }

    /** Handles a cell centre that {@code root} reaches no later than any other root. */
    void visitCell(int root, int cell, boolean isImproved) {
        if (isImproved) {
            field.setOwner(cell, root);
        }
        if (linkStarts != null && linkStarts.contains(cell)) {
            queue.add(field.at(cell), entry(LINK, cell));
        }
    }

    /** Handles a corner that is visible from the root {@code from} through the adjacent {@code cell}. */
    void visitCorner(int from, long y, long x, int cell) {
        long point = corners.point(y, x);
        int clock = roots.clock[from];
        if (doorCrossings != null && doorCrossings.has(point)) {
            doorCrossings.visitCorner(from, (int) y, (int) x, cell, clock, roots.lengthTo(from, y, x));
        } else if (corners.has(point)) {
            int corner = corners.getCornerIndex(point);
            int known = rootOfCorner[corner];
            boolean isValid = known < roots.count && roots.y[known] == y && roots.x[known] == x;
            int current = isValid ? known : RootPoints.NONE;
            rootOfCorner[corner] = relaxCorner(current, from, (int) y, (int) x, clock, roots.lengthTo(from, y, x));
        }
    }

    /** Relaxes the path to a corner whose current root is {@code known}. Returns the corner's root afterwards. */
    int relaxCorner(int known, int parent, int y, int x, int clock, double length) {
        if (known != RootPoints.NONE && roots.lag(clock, length, known, y, x) >= 0) {
            return known;
        }
        int root = isOfThisPass(known) ? known : roots.add(y, x);
        roots.set(root, parent, clock, length);
        enqueue(root);
        return root;
    }

    void enqueueCone(double time, int cone) {
        queue.add(time, entry(CONE, cone));
    }

    /** Casts over a quadrant, which is given as either of its octants. */
    void castQuadrant(int root, int quadrant, int door) {
        shadowCaster.cast(root, quadrant, door, 0, 1, 1, 1);
        shadowCaster.cast(root, quadrant ^ ShadowCaster.ALONG_ROW, door, 0, 1, 1, 1);
    }

    /** Puts a root on a cell's centre, unless that is reached as early already. */
    private int addCentreRoot(int cell, int parent, int clock, double length) {
        int y = cell / grid.cols() * 2 + 1;
        int x = cell % grid.cols() * 2 + 1;
        int otherRoot = field.owner(cell);
        if (!UncheckedGridAccess.isOpen(grid, cell)
                || (otherRoot >= 0 && roots.lag(clock, length, otherRoot, y, x) >= 0)) {
            return RootPoints.NONE;
        }
        int root = roots.add(y, x);
        roots.set(root, parent, clock, length);
        field.setOwner(cell, root);
        return root;
    }

    private void enqueue(int root) {
        double rest = heuristic == null ? 0 : heuristic.estimateFromPoint(roots.y[root], roots.x[root]);
        queue.add(roots.time(roots.clock[root], roots.length[root] + rest), entry(ROOT, root));
    }

    private void relaxLinks(int cell) {
        for (LinkEdges.LinkEdge linkEdge : linkEdges.from(cell)) {
            int from = field.owner(cell);
            int clock = roots.clock[from];
            double length = roots.lengthTo(from, cell / grid.cols() * 2L + 1, cell % grid.cols() * 2L + 1)
                    + 2 * linkEdge.steps();
            double delay = doorCrossings == null ? 0 : doorCrossings.doors.getLinkEntryTime(linkEdge, 0, 0);
            int root = delay == 0
                    ? addCentreRoot(linkEdge.to(), from, clock, length)
                    : addCentreRoot(
                            linkEdge.to(), from, roots.clock(roots.time(clock, length) + delay, timePerCell), 0);
            if (root != RootPoints.NONE) {
                field.incomingLinks.put(root, linkEdge);
                enqueue(root);
            }
        }
    }

    private void castFrom(int root) {
        if (!roots.needsExpansion[root]) {
            return;
        }
        roots.needsExpansion[root] = false;
        int y = roots.y[root];
        int x = roots.x[root];
        if ((y & 1) == 1) {
            castAllOctants(root, y / 2, x / 2);
        } else if (doorCrossings != null && doorCrossings.has(corners.point(y, x))) {
            doorCrossings.castFrom(root);
        } else {
            castTautWedge(root, y, x);
        }
    }

    /** It does not cast past a neighbour that is reached as early, so the inside of a wide source costs nothing. */
    private void castAllOctants(int root, int row, int col) {
        int cell = row * grid.cols() + col;
        if (field.owner(cell) != root) {
            return;
        }
        relaxLinks(cell);
        int door = doorCrossings == null ? -1 : doorCrossings.doors.getDoorIndex(cell);
        for (int octant = 0; octant < 8; octant++) {
            boolean alongRow = (octant & ShadowCaster.ALONG_ROW) != 0;
            int nextRow = row + (alongRow ? 0 : (octant & ShadowCaster.UP) == 0 ? 1 : -1);
            int nextCol = col + (!alongRow ? 0 : (octant & ShadowCaster.LEFT) == 0 ? 1 : -1);
            int otherRoot = grid.contains(nextRow, nextCol) ? field.owner(nextRow * grid.cols() + nextCol) : -1;
            int nextY = 2 * nextRow + 1;
            int nextX = 2 * nextCol + 1;
            boolean behindSource = otherRoot >= 0
                    && roots.y[otherRoot] == nextY
                    && roots.x[otherRoot] == nextX
                    && roots.lag(roots.clock[root], roots.length[root], otherRoot, nextY, nextX) >= 0;
            if (!behindSource) {
                shadowCaster.cast(root, octant, door, 0, 1, 1, 1);
            }
        }
    }

    /** Casts the taut wedge: from the extension of the incoming line to the face of the wall at this corner. */
    private void castTautWedge(int root, int y, int x) {
        int southeast = y / 2 * grid.cols() + x / 2;
        int northeast = southeast - grid.cols();
        boolean wallUp =
                !UncheckedGridAccess.isOpen(grid, northeast) || !UncheckedGridAccess.isOpen(grid, northeast - 1);
        boolean wallLeft =
                !UncheckedGridAccess.isOpen(grid, southeast - 1) || !UncheckedGridAccess.isOpen(grid, northeast - 1);
        int wall = (wallUp ? ShadowCaster.UP : 0) | (wallLeft ? ShadowCaster.LEFT : 0);
        int parent = roots.parent[root];
        // How far the line has come towards the wall's side of the corner, along each axis.
        long towardsY = ((long) y - roots.y[parent]) * (wallUp ? -1 : 1);
        long towardsX = ((long) x - roots.x[parent]) * (wallLeft ? -1 : 1);
        if (towardsY >= 0 && towardsX <= 0) {
            castFromFace(root, wall ^ ShadowCaster.LEFT, towardsY, -towardsX);
        } else if (towardsY <= 0) {
            castFromFace(root, (wall ^ ShadowCaster.UP) | ShadowCaster.ALONG_ROW, towardsX, -towardsY);
        }
    }

    /** Casts from the axis of an octant out to a direction, which may lie in the next one. */
    private void castFromFace(int root, int octant, long ahead, long aside) {
        if (aside == 0) {
            shadowCaster.cast(root, octant, -1, 0, 1, 1, MIN_SLOPE_DENOMINATOR);
        } else if (aside <= ahead) {
            shadowCaster.cast(root, octant, -1, 0, 1, aside, ahead);
        } else {
            shadowCaster.cast(root, octant, -1, 0, 1, 1, 1);
            shadowCaster.cast(root, octant ^ ShadowCaster.ALONG_ROW, -1, ahead, aside, 1, 1);
        }
    }

    private static long entry(int kind, int payload) {
        return (long) payload << 2 | kind;
    }
}
