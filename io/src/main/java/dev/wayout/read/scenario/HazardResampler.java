package dev.wayout.read.scenario;

import dev.wayout.building.bim.ModelFloor;
import dev.wayout.model.Cell;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.HazardMap;
import dev.wayout.read.hazard.AsetCalculator;
import dev.wayout.read.hazard.FloorTimes;
import dev.wayout.read.hazard.HazardMatrix;
import dev.wayout.read.hazard.RectilinearTimeGrid;
import dev.wayout.read.hazard.SmvFile;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.map.Pose;
import dev.wayout.read.options.ElementSpecs;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Resamples each floor's hazard files onto the grid. A cell takes the earliest time that overlaps it. */
final class HazardResampler {
    /** Where a floor lies in the simulation that has these slice files. */
    private record Placement(List<Path> sliceFiles, double x, double y, double z) {}

    final List<Path> files = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    /** What each simulation was judged by. */
    final List<String> summaries = new ArrayList<>();

    private final Grid grid;
    private final CoordinateTransform coordinates;
    private final Map<Placement, Floor> floorByPlacement = new HashMap<>();
    private double[] times = {};

    /** As {@link #times}, but infinite where a simulation ends before any limit is exceeded. */
    private double[] timesWithoutEnd = {};

    HazardResampler(FloorStack floorStack, Grid grid) {
        this.grid = grid;
        this.coordinates = floorStack.coordinates;
        for (int floorIndex = 0; floorIndex < floorStack.maps.size(); floorIndex++) {
            FloorStack.FloorMap storey = floorStack.maps.get(floorIndex);
            Floor floor = coordinates.floors().get(floorIndex);
            if (storey.map().metadata().isOwnHazard()) {
                if (storey.input().file() == null) {
                    throw storey.input().error("name the .smv file itself, since its slices lie beside it");
                }
                applyHazard(
                        new ElementSpecs.HazardSpec(storey.input(), Optional.empty(), Optional.empty()), storey, floor);
            }
            storey.settings().get(Options.HAZARD).ifPresent(spec -> applyHazard(spec, storey, floor));
        }
    }

    Optional<HazardMap> map() {
        return times.length == 0 ? Optional.empty() : Optional.of(toHazardMap(times, grid.cols()));
    }

    /** As {@link #map}, but no cell is lost only because a simulation ends. Empty if that changes no cell. */
    Optional<HazardMap> mapWithoutSimulationEnd() {
        return simulationEndTime().isEmpty()
                ? Optional.empty()
                : Optional.of(toHazardMap(timesWithoutEnd, grid.cols()));
    }

    /** The earliest time at which a cell is lost only because a simulation ends. Empty if no cell is. */
    OptionalDouble simulationEndTime() {
        return IntStream.range(0, times.length)
                .filter(index -> times[index] < timesWithoutEnd[index])
                .mapToDouble(index -> times[index])
                .min();
    }

    private static HazardMap toHazardMap(double[] cellTimes, int cols) {
        return (row, col) -> cellTimes[row * cols + col];
    }

    private void applyHazard(ElementSpecs.HazardSpec spec, FloorStack.FloorMap storey, Floor floor) {
        Grid floorGrid = storey.map().grid();
        double size = floorGrid.cellSize().orElse(1);
        Optional<Pose> world = storey.map().metadata().pose();
        Optional<double[]> origin = spec.origin().map(corner -> new double[] {corner.first(), corner.second()});
        Pose defaultPose = new Pose(floorGrid.rows(), size, 0, 0, 0);
        files.addAll(Stream.ofNullable(spec.file().file()).toList());
        spec.file().read(content -> {
            if (SmvFile.supportsInput(content)) {
                if (floorGrid.cellSize().isEmpty()
                        || spec.cellSize().isPresent()
                        || (world.isPresent() && origin.isPresent())) {
                    throw content.input.error(
                            "a fire simulation needs a map with a cell size and takes none itself; it takes an origin only if the map has none");
                }
                LayeredOptions settings = storey.settings();
                AsetCalculator run = new AsetCalculator(
                        new SmvFile(content),
                        settings.get(Options.UNTENABLE).orElse(Map.of()),
                        settings.get(Options.ELEVATION)
                                .or(() -> storey.map().metadata().modelFloor().map(ModelFloor::z)),
                        settings.getOrDefault(Options.HAZARD_HEIGHT));
                files.addAll(run.files);
                warnings.addAll(run.warnings);
                Pose pose = world.orElse(origin.map(at -> new Pose(floorGrid.rows(), size, at[0], at[1], 0))
                        .orElse(defaultPose));
                requireDistinctElevation(content.input, run, floor, pose);
                return applySimulation(content.input, run, floor, pose, world.isEmpty() && origin.isEmpty());
            }

            boolean fitsMap = spec.cellSize().isEmpty() && origin.isEmpty();
            HazardMatrix table = HazardMatrix.read(
                    content,
                    fitsMap
                            ? Optional.of(new HazardMatrix.Shape(floorGrid.rows(), floorGrid.cols()))
                            : Optional.empty());
            warnings.addAll(table.warnings());
            if (fitsMap && (table.rows() != floorGrid.rows() || table.cols() != floorGrid.cols())) {
                throw content.input.error("it has " + table.rows() + " x " + table.cols() + " times, but "
                        + (floor.name().isEmpty() ? "the map" : "the floor " + floor.name()) + " is "
                        + floorGrid.rows() + " x " + floorGrid.cols()
                        + "; a scenario file can give it a cell-size and an origin, or give each floor its own hazard");
            }
            double step = spec.cellSize().orElse(size);
            boolean inWorld = world.isPresent() && origin.isPresent();
            double[] at = origin.orElse(new double[2]);
            if (storey.cellsPerUnit().isResampled()) {
                at = new double[] {
                    at[0] * storey.cellsPerUnit().rows(),
                    at[1] * storey.cellsPerUnit().cols()
                };
            }
            List<RectilinearTimeGrid> patch = List.of(
                    inWorld
                            ? table.toTimeGrid(at[0], at[1], step)
                            : table.toTimeGrid(
                                    at[1] * size, (floorGrid.rows() - at[0]) * size - table.rows() * step, step));
            return merge(content.input, floor, inWorld ? world.get() : defaultPose, patch, "times");
        });
    }

    /** Refuses two floors that would both be judged by the smoke of one storey. */
    private void requireDistinctElevation(NamedInput input, AsetCalculator run, Floor floor, Pose pose) {
        Floor other = floorByPlacement.putIfAbsent(new Placement(run.files, pose.x(), pose.y(), run.floorZ), floor);
        if (other != null && !other.equals(floor)) {
            throw input.error("the floors " + other.name() + " and " + floor.name()
                    + " have the same elevation in it; give each floor its own elevation");
        }
    }

    private Floor applySimulation(
            NamedInput input, AsetCalculator run, Floor floor, Pose pose, boolean isOriginAssumed) {
        List<Cell> unmeasured = new ArrayList<>();
        run.patchGroups.forEach((name, patches) ->
                merge(input, floor, pose, patches, name).firstUnmeasured.ifPresent(unmeasured::add));
        summaries.add(
                (floor.name().isEmpty() ? "" : floor.name() + ": ")
                        + run.summary
                        + (isOriginAssumed
                                ? " The map's lower left corner is taken to lie at x = 0, y = 0 of the run."
                                : "")
                        + (unmeasured.isEmpty()
                                ? ""
                                : " Some floor, as at " + coordinates.describe(unmeasured.getFirst(), false)
                                        + ", counts as lost from the start: a slice lies in a solid or away from head height there."));
        return floor;
    }

    /** Lowers the times of {@code floor} to those of {@code patches}, which must cover it. */
    private FloorTimes merge(
            NamedInput input, Floor floor, Pose pose, List<RectilinearTimeGrid> patches, String quantityName) {
        FloorTimes sampled = new FloorTimes(grid, floor, pose, patches);
        sampled.firstUncovered.ifPresent(cell -> {
            throw input.error("it does not cover the floor: it has no " + quantityName + " for "
                    + coordinates.describe(cell, false)
                    + (quantityName.equals("temperature")
                            ? "; to judge by smoke alone, give --untenable temperature=off"
                            : ""));
        });
        sampled.firstNaN.ifPresent(cell -> {
            throw input.error("it has a NaN on open floor, at " + coordinates.describe(cell, false));
        });
        if (times.length == 0) {
            times = new double[grid.rows() * grid.cols()];
            Arrays.fill(times, Double.POSITIVE_INFINITY);
            timesWithoutEnd = times.clone();
        }
        int offset = floor.top() * grid.cols();
        for (int index = 0; index < sampled.times.length; index++) {
            times[offset + index] = Math.min(times[offset + index], sampled.times[index]);
            timesWithoutEnd[offset + index] = Math.min(timesWithoutEnd[offset + index], sampled.timesWithoutEnd[index]);
        }
        return sampled;
    }
}
