package dev.wayout.building.grid;

import dev.wayout.Router;
import dev.wayout.model.Grid;
import dev.wayout.model.Moves;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.IntList;
import java.util.function.BinaryOperator;
import java.util.function.IntConsumer;

/** Binary morphology with a disc, 64 cells at a time. Sizes are in metres or, on a grid without a cell size, in cells. */
public final class Morphology {
    private Morphology() {}

    /** Returns the cells within about {@code distance} of the set, and at least their neighbours. */
    public static CellSet dilate(CellSet cells, double distance) {
        int radius =
                (int) Math.max(Math.round(distance / cells.grid().cellSize().orElse(1)), 1);
        return applyDisc(cells, radius, CellSet::addAll);
    }

    /** Returns the centres of the discs of this diameter that fit in the set. */
    public static CellSet erode(CellSet cells, double diameter) {
        return applyDisc(cells, computeRadius(cells, diameter), CellSet::retainAll);
    }

    /** Morphological opening: returns the union of the discs of this diameter that fit in the set. */
    public static CellSet open(CellSet cells, double diameter) {
        return applyDisc(erode(cells, diameter), computeRadius(cells, diameter), CellSet::addAll);
    }

    /** Morphological reconstruction: returns the 4-connected components of {@code mask} that hold or touch a seed. */
    public static CellSet reconstruct(CellSet seeds, CellSet mask) {
        CellSet remaining = mask.copy();
        CellSet result = new CellSet(mask.grid());
        addNeighbours(seeds)
                .retainAll(mask)
                .forEachRun((from, _) -> remaining.removeComponent(from, false, result::addRun));
        return result;
    }

    /** Geodesic dilation: returns the seeds with the cells of {@code mask} that a 4-way walk of {@code distance} through it reaches. */
    public static CellSet dilateWithin(CellSet seeds, CellSet mask, double distance) {
        Grid grid = seeds.grid();
        CellSet remaining = mask.copy().removeAll(seeds);
        CellSet reached = seeds.copy();
        IntList queue = new IntList();
        IntConsumer visit = cell -> {
            if (remaining.contains(cell)) {
                remaining.remove(cell);
                queue.add(cell);
            }
        };
        addNeighbours(seeds).retainAll(remaining).forEach(visit);
        for (int step = (int) Math.round(distance / grid.cellSize().orElse(1)), head = 0; step > 0; step--) {
            for (int end = queue.size(); head < end; head++) {
                int cell = queue.get(head);
                reached.add(cell);
                visit.accept(cell % grid.cols() > 0 ? cell - 1 : cell);
                visit.accept(cell % grid.cols() < grid.cols() - 1 ? cell + 1 : cell);
                visit.accept(cell >= grid.cols() ? cell - grid.cols() : cell);
                visit.accept(cell < (grid.rows() - 1) * grid.cols() ? cell + grid.cols() : cell);
            }
        }
        return reached;
    }

    /** Returns the set without its gaps that are narrower than {@code width}, exactly as a router closes them. */
    public static CellSet closeNarrowGaps(CellSet cells, double width) {
        return CellSet.openOf(
                Router.on(cells.toGrid(), Moves.ANY).withMinGap(width).usable());
    }

    private static CellSet addNeighbours(CellSet cells) {
        return cells.copy()
                .addAll(cells.translate(0, 1))
                .addAll(cells.translate(0, -1))
                .addAll(cells.translate(1, 0))
                .addAll(cells.translate(-1, 0));
    }

    /** Returns the smallest radius in cells, not counting the centre cell, at which the disc has this diameter. */
    private static int computeRadius(CellSet cells, double diameter) {
        return (int) Math.ceil((diameter / cells.grid().cellSize().orElse(1) - 1) / 2 - 1e-9);
    }

    /** Combines the translations of the set by every offset in the disc. Each row of the disc widens the previous one. */
    private static CellSet applyDisc(CellSet cells, int radius, BinaryOperator<CellSet> combine) {
        CellSet result = cells.copy();
        if (cells.isEmpty()) {
            return result;
        }
        CellSet widened = cells.copy();
        double reach = radius + 0.45;
        for (int rowDelta = Math.min(radius, cells.grid().rows()), halfWidth = 0; rowDelta >= 0; rowDelta--) {
            int target = (int) Math.min(
                    Math.sqrt(reach * reach - (double) rowDelta * rowDelta),
                    cells.grid().cols());
            while (halfWidth < target) {
                int shift = Math.min(target - halfWidth, halfWidth + 1);
                CellSet left = widened.translate(0, -shift);
                widened = combine.apply(combine.apply(widened, widened.translate(0, shift)), left);
                halfWidth += shift;
            }
            result = combine.apply(
                    combine.apply(result, widened.translate(rowDelta, 0)), widened.translate(-rowDelta, 0));
        }
        return result;
    }
}
