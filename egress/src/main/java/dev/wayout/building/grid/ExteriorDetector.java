package dev.wayout.building.grid;

import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import dev.wayout.model.Door;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the paper around the building on one floor: the floor that reaches the border, or an ignored point outside the
 * building, without crossing a door or an exit. Paper that could be part of the building is a {@link Finding.Leak}.
 */
final class ExteriorDetector {
    /** No free-standing line or text has a larger area, in square metres. */
    private static final double MAX_MARK_AREA = 20;

    /** A smaller free-standing mark is a wall if it is this many metres long, and this share of it is as thick as a wall. */
    private static final double MIN_WALL_LENGTH = 2;

    private static final double MIN_SOLID_SHARE = 0.92;

    /** A light grey mark must be smoother than that, because small text blurs into a solid band. */
    private static final double MIN_GREY_SOLID_SHARE = 0.99;

    /** The thickness in metres below which ink is a line, and no wall. */
    static final double MIN_WALL_THICKNESS = 0.08;

    /** The widest opening in metres between the piers of one wall. */
    private static final double MAX_PIER_GAP = 1.5;

    /** The area in square metres that a chain of about three piers covers with its gaps. */
    private static final double MIN_CHAIN_AREA = 7;

    /** A strip beside a dimension line has at most this many gaps. An area with more has a dashed wall. */
    private static final int MAX_STRIP_GAPS = 6;

    /** How far in metres the paper extends into the building's cracks. */
    private static final double CRACK_DEPTH = 0.5;

    /** An ignored point settles a bay within this many metres, since a bay's cells stop short of its walls. */
    private static final double BAY_MARGIN = 0.6;

    final List<Finding> findings = new ArrayList<>();

    /** The exterior cells. */
    final CellSet cells;

    /** The paper before any leak was taken out of it. An ignored point on it starts no flood fill. */
    final CellSet paper;

    private final PlanMasks plan;
    private final Grid grid;
    private final Floor floor;
    private final boolean isDrawing;
    private final CellSet floorCells;
    private final CellSet openings;

    /** The passable cells that are no door or exit. */
    private final CellSet space;

    /** The cells of doors and exits, and the occupied positions. */
    private final CellSet anchors;

    private final CellSet ignoredPoints;
    private final CellSet cracks;

    /** The bounds of each part of the paper that lies inside a drawing frame. */
    private final List<Region.Bounds> frames = new ArrayList<>();

    ExteriorDetector(PlanMasks plan, Floor floor, boolean isDrawing) {
        this.plan = plan;
        this.grid = plan.grid();
        this.floor = floor;
        this.isDrawing = isDrawing;
        this.floorCells = PlanMasks.fillFloor(grid, floor);
        this.openings = plan.findOpeningCells().retainAll(floorCells);
        this.space = plan.passable().copy().retainAll(floorCells).removeAll(openings);
        this.anchors = openings.copy().addAll(plan.occupied()).retainAll(floorCells);
        this.ignoredPoints = plan.createSet().addAll(plan.ignoredPoints()).retainAll(floorCells);
        this.cracks = plan.findCracks().retainAll(floorCells).removeAll(openings);
        this.paper = floodPaper();
        this.cells = paper.copy();
        if (!paper.isEmpty()) {
            removeEnclosures();
            addCracks();
        }
        if (isDrawing) {
            findMisplacedAnchor().ifPresent(leak -> {
                cells.removeAll(floorCells);
                findings.addAll(findings.isEmpty() ? List.of(leak) : List.of());
            });
            findUnmarkedFrame().ifPresent(cell -> findings.add(new Finding.Leak(Finding.Leak.Cause.FRAME, cell)));
        }
    }

    private CellSet floodPaper() {
        CellSet border = plan.createSet().addAll(grid.openBorder());
        return Region.select(space, false, region -> {
            boolean isIgnored = region.intersects(ignoredPoints);
            if (region.intersects(border)) {
                return isDrawing || isIgnored;
            }
            return isIgnored && surroundsAnchors(region.computeBounds()) && frames.add(region.computeBounds());
        });
    }

    private boolean surroundsAnchors(Region.Bounds bounds) {
        return !anchors.isEmpty() && anchors.toCells().stream().allMatch(bounds::surrounds);
    }

    private void removeEnclosures() {
        // A gap between a dimension line and the building is a crack, but what lies behind it is still paper.
        CellSet doorless =
                space.copy().removeAll(Morphology.reconstruct(anchors, space)).removeAll(paper);
        CellSet candidates =
                Morphology.reconstruct(paper, doorless.copy().addAll(cracks)).addAll(paper);
        EnclosureMap map = new EnclosureMap(floor, candidates, findBuiltCells(candidates));
        CellSet enclosed = plan.createSet();
        CellSet leaked = plan.createSet();
        CellSet nearIgnoredPoints = Morphology.dilate(ignoredPoints.copy().retainAll(paper), BAY_MARGIN);
        CellSet settled = plan.createSet();
        List<EnclosureMap.Enclosure> unsettled = new ArrayList<>();
        for (EnclosureMap.Enclosure enclosure : map.findEnclosures(plan.ignoredAreas())) {
            enclosed.addAll(enclosure.cells());
            if (enclosure.cells().copy().retainAll(paper).isEmpty()) {
                continue;
            }
            if (!enclosure.isRoom()
                    && (!isDrawing
                            || !enclosure
                                    .cells()
                                    .copy()
                                    .retainAll(nearIgnoredPoints)
                                    .isEmpty())) {
                settled.addAll(enclosure.cells());
            } else {
                unsettled.add(enclosure);
                leaked.addAll(enclosure.isRoom() ? enclosure.cells() : plan.createSet());
            }
        }
        CellSet freeAir = map.findOpenAir(enclosed);
        cells.addAll(Region.select(
                doorless.retainAll(candidates),
                false,
                region -> !region.intersects(enclosed)
                        && 2 * region.countShared(freeAir) > region.size()
                        && countGaps(region) <= MAX_STRIP_GAPS));
        if (unsettled.isEmpty()) {
            return;
        }
        CellSet openAir = map.findOpenAir(leaked).addAll(settled).retainAll(paper);
        cells.removeAll(
                Morphology.reconstruct(leaked, paper.copy().removeAll(Morphology.dilate(openAir, map.resolution()))));
        cells.retainAll(
                Morphology.reconstruct(openAir, cells).addAll(cells.copy().removeAll(paper)));
        // A part that is mostly bay may be a room that runs off the sheet, so it is judged.
        CellSet doubtful = enclosed.removeAll(settled);
        cells.removeAll(Region.select(
                paper,
                false,
                region -> 2 * region.countShared(doubtful) > region.size() && !region.intersects(leaked)));
        for (EnclosureMap.Enclosure enclosure : unsettled) {
            Cell centre = LeastInkSearch.findNearest(grid, List.of(enclosure.centre()), paper)
                    .orElseThrow();
            findings.add(
                    enclosure.isRoom()
                            ? new Finding.Leak(
                                    Finding.Leak.Cause.GAP,
                                    LeastInkSearch.findNearest(paper.toGrid(), List.of(centre), openAir)
                                            .orElse(centre))
                            : new Finding.Leak(Finding.Leak.Cause.BAY, centre));
        }
    }

    private long countGaps(Region region) {
        return Region.findAll(Morphology.reconstruct(plan.createSet().addAll(region.cells()), cracks), false)
                .limit(MAX_STRIP_GAPS + 1)
                .count();
    }

    /** Returns what the paper surrounds, without drawing frames and free-standing marks such as dimensions and text. */
    private CellSet findBuiltCells(CellSet candidates) {
        CellSet rest = floorCells.copy().removeAll(candidates);
        CellSet solid = Morphology.open(rest, MIN_WALL_THICKNESS);
        CellSet shading = plan.shading();
        Predicate<Region> isSolid = region -> region.countShared(solid) >= MIN_SOLID_SHARE * region.size()
                && (2 * region.countShared(shading) < region.size()
                        || region.countShared(solid) >= MIN_GREY_SOLID_SHARE * region.size());
        CellSet built = Region.select(rest, true, region -> {
            Region.Bounds bounds = region.computeBounds();
            boolean isWall =
                    Math.max(bounds.height(), bounds.width()) * grid.cellSize().orElseThrow() >= MIN_WALL_LENGTH
                            && isSolid.test(region);
            return frames.stream().noneMatch(bounds::surrounds)
                    && (isWall || region.area() > MAX_MARK_AREA || region.intersects(openings));
        });
        // Piers between unglazed openings are one wall, if a chain of them leads to the building.
        CellSet piers = Region.select(rest.removeAll(built), true, isSolid);
        CellSet chains = Morphology.reconstruct(
                Morphology.dilate(built, MAX_PIER_GAP / 2), Morphology.dilate(piers, MAX_PIER_GAP / 2));
        return built.addAll(Region.select(chains, true, chain -> chain.area() >= MIN_CHAIN_AREA));
    }

    /** Adds the cracks between marks on the paper, and the outer part of those in the building. */
    private void addCracks() {
        CellSet building = Morphology.reconstruct(anchors, floorCells.copy().removeAll(cells));
        building.removeAll(Morphology.dilate(cells, CRACK_DEPTH));
        cells.addAll(Morphology.reconstruct(cells, cracks.copy().removeAll(building)));
    }

    private Optional<Finding> findMisplacedAnchor() {
        return plan.occupied().stream()
                .filter(cells::contains)
                .<Finding>map(cell -> new Finding.Leak(Finding.Leak.Cause.OCCUPIED, cell))
                .findFirst()
                .or(() -> findSurrounded(plan.exits().stream().map(Exit::cells), Finding.Leak.Cause.AROUND_EXIT))
                .or(() -> findSurrounded(grid.doors().stream().map(Door::cells), Finding.Leak.Cause.AROUND_DOOR));
    }

    /** Returns a finding for the first opening that has paper beside it, and no other floor. */
    private Optional<Finding> findSurrounded(Stream<List<Cell>> areas, Finding.Leak.Cause cause) {
        CellSet interior = space.copy().addAll(cracks).removeAll(cells);
        CellSet surrounded =
                Morphology.reconstruct(cells, openings).removeAll(Morphology.reconstruct(interior, openings));
        return areas.filter(area -> area.stream().allMatch(surrounded::contains))
                .findFirst()
                .map(area -> new Finding.Leak(cause, RunLengthCellList.middleOf(area)));
    }

    /** Returns a cell of floor that surrounds every door and exit, and that only a thin rectangle separates from the paper. */
    private Optional<Cell> findUnmarkedFrame() {
        int reach = (int) Math.max(1.5 * MIN_WALL_THICKNESS / grid.cellSize().orElseThrow(), 3) + 1;
        Predicate<Cell> isOutside = cell -> !floor.contains(cell.row(), cell.col()) || paper.contains(cell);
        return Region.findAll(Morphology.reconstruct(openings, space).removeAll(paper), false)
                .filter(region -> {
                    Region.Bounds box = region.computeBounds();
                    int row = (box.top() + box.bottom()) / 2;
                    int col = (box.left() + box.right()) / 2;
                    return surroundsAnchors(box)
                            && region.countShared(plan.ignoredAreas()) == 0
                            && Stream.of(
                                                    new Cell(box.top() - reach, col),
                                                    new Cell(box.bottom() + reach, col),
                                                    new Cell(row, box.left() - reach),
                                                    new Cell(row, box.right() + reach))
                                            .filter(isOutside)
                                            .count()
                                    >= 3
                            && enclosesOpenings(region);
                })
                .findFirst()
                .map(region -> region.cells().getFirst());
    }

    /** Whether the region has a hole that holds a door or an exit and other floor, as the paper around a building has. */
    private boolean enclosesOpenings(Region region) {
        CellSet own = plan.createSet().addAll(region.cells());
        CellSet rest = floorCells.copy().removeAll(own);
        CellSet holes = rest.copy().removeAll(Morphology.reconstruct(paper, rest));
        CellSet building = Morphology.reconstruct(openings.copy().retainAll(holes), holes);
        return building.removeAll(openings).count() > 0;
    }
}
