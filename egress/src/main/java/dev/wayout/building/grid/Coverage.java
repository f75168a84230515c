package dev.wayout.building.grid;

import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Floor;
import dev.wayout.model.Scenario;
import dev.wayout.search.collections.CellSet;
import dev.wayout.search.collections.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Accounts for the cells of a plan that a survey does not judge: the exterior, what is set aside, and the patches. */
public final class Coverage {
    /** A floor that is a plan. With an outline, its exterior is known and is not searched for. */
    public record PlanFloor(Floor floor, boolean isDrawing, boolean hasOutline) {}

    private final PlanMasks plan;
    private final List<Finding> leaks = new ArrayList<>();
    private final CellSet exterior;
    private final CellSet paper;
    private final CellSet planCells;
    private final Lazy<PatchDetector> patches;

    /**
     * @param outside the cells outside the outlines
     * @param maxPocketArea the area in square metres up to which the check excuses any pocket
     */
    public Coverage(PlanMasks plan, List<PlanFloor> floors, List<Cell> outside, double maxPocketArea) {
        this.plan = plan;
        this.exterior = plan.createSet().addAll(outside);
        this.paper = exterior.copy();
        this.planCells = plan.createSet();
        CellSet drawings = plan.createSet();
        for (PlanFloor planFloor : floors) {
            CellSet cells = PlanMasks.fillFloor(plan.grid(), planFloor.floor);
            planCells.addAll(cells);
            if (planFloor.isDrawing) {
                drawings.addAll(cells);
            }
            if (!planFloor.hasOutline
                    && (planFloor.isDrawing || plan.ignoredPoints().stream().anyMatch(cells::contains))) {
                ExteriorDetector detector = new ExteriorDetector(plan, planFloor.floor, planFloor.isDrawing);
                exterior.addAll(detector.cells);
                paper.addAll(detector.paper);
                leaks.addAll(detector.findings);
            }
        }
        this.patches = new Lazy<>(() -> new PatchDetector(
                withoutPointsOnPaper(), planCells.copy().removeAll(exterior), drawings, maxPocketArea));
    }

    private PlanMasks withoutPointsOnPaper() {
        List<Cell> points = plan.ignoredPoints().stream()
                .filter(cell -> !paper.contains(cell) && !exterior.contains(cell))
                .toList();
        return new PlanMasks(
                plan.grid(),
                plan.passable(),
                plan.exits(),
                plan.occupied(),
                points,
                plan.ignoredAreas(),
                plan.declaredWalls(),
                plan.shading());
    }

    /** Returns the scenario with the exterior, and with all that the user sets aside. */
    public Scenario applyTo(Scenario scenario) {
        List<Cell> points = withoutPointsOnPaper().ignoredPoints();
        CellSet excluded = points.stream().anyMatch(planCells::contains)
                        || !plan.ignoredAreas().isEmpty()
                ? patches.get().excluded
                : plan.createSet();
        return scenario.withExterior(exterior.toCells())
                .withExcluded(excluded.toCells())
                .withIgnored(
                        points.stream().filter(cell -> !excluded.contains(cell)).toList());
    }

    /** The paper that could be part of the building. */
    public List<Finding> leaks() {
        return List.copyOf(leaks);
    }

    /** Returns a finding for each patch that is too large to be furniture. */
    public List<Finding> findUnjudgedAreas() {
        return patches.get().largePatches.stream()
                .<Finding>map(Finding.UnjudgedArea::new)
                .toList();
    }

    /** Returns the patches that are small enough to be furniture. */
    public List<Check.Obstacle> findObstacles() {
        return List.copyOf(patches.get().obstacles);
    }

    /**
     * Returns the cell from which a threat spreads if walls seal it off, as on a bed: the judged floor that it reaches through
     * the least ink. It is empty if the threat reaches such floor by itself, or is not on a plan.
     */
    public Optional<Cell> findIgnitionCell(List<Cell> threatCells) {
        CellSet anchors = plan.findExitCells();
        plan.grid().links().forEach(link -> anchors.addAll(List.of(link.from(), link.to())));
        CellSet connected = Morphology.reconstruct(anchors, CellSet.openOf(plan.grid()));
        if (!planCells.contains(threatCells.getFirst()) || threatCells.stream().anyMatch(connected::contains)) {
            return Optional.empty();
        }
        return LeastInkSearch.findNearest(plan.grid(), threatCells, connected.removeAll(exterior));
    }
}
