package dev.wayout.read.ifc;

import dev.wayout.building.bim.model.BuildingModel.Level;
import dev.wayout.read.ifc.shape.ShapeReader;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.StepFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Selects the storeys that can have a floor of their own. Many models also list reference levels, such as the top of the steel. */
final class StoreyReader {
    /** In metres. Storeys that are nearer to each other are one. */
    private static final double MIN_SPACING = 0.7;

    /** In metres. A storey without spaces or doors is a reference level if another is nearer. */
    private static final double MIN_EMPTY_SPACING = 1.9;

    /** In metres. The ground storey's elevation is nearer to 0. */
    private static final double MAX_GROUND_ELEVATION = 1.5;

    /** {@code elevation} is measured from the building's own datum, and {@code z} in the model. */
    private record Candidate(String name, double z, double elevation, int productCount, boolean hasWindows) {}

    private final ShapeReader shapes;

    /** For each storey, the heights at which its spaces and doors stand. */
    private final Map<Instance, List<Double>> productHeights = new HashMap<>();

    private final Set<Instance> glazedStoreys = new HashSet<>();

    StoreyReader(ShapeReader shapes) {
        this.shapes = shapes;
    }

    void addProduct(Instance storey, double z) {
        productHeights.computeIfAbsent(storey, _ -> new ArrayList<>()).add(z);
    }

    void addWindow(Instance storey) {
        glazedStoreys.add(storey);
    }

    /** Returns the levels from the lowest. */
    List<Level> readLevels(StepFile file) {
        List<Candidate> selected = new ArrayList<>();
        file.streamInstances("IFCBUILDINGSTOREY")
                .map(this::readCandidate)
                .sorted(Comparator.comparingInt(storey -> -storey.productCount))
                .forEachOrdered(storey -> {
                    if (selected.stream()
                            .allMatch(other -> Math.abs(other.z - storey.z)
                                    >= (storey.productCount == 0 && other.productCount > 0
                                            ? MIN_EMPTY_SPACING
                                            : MIN_SPACING))) {
                        selected.add(storey);
                    }
                });
        if (selected.isEmpty()) {
            throw new IllegalArgumentException(
                    "the model has no IfcBuildingStorey, so it is no building; export it with its storeys");
        }
        selected.sort(Comparator.comparingDouble(Candidate::z));
        Candidate ground = Collections.min(
                selected,
                Comparator.<Candidate>comparingDouble(storey -> Math.abs(storey.elevation))
                        .thenComparingDouble(storey -> Math.abs(storey.z)));
        return selected.stream()
                .map(storey -> new Level(
                        storey.name,
                        storey.z,
                        storey.equals(ground) && Math.abs(storey.elevation) < MAX_GROUND_ELEVATION,
                        storey.hasWindows))
                .toList();
    }

    /** Some exporters place every storey at 0, so the height at which most of its products stand overrules its placement. */
    private Candidate readCandidate(Instance storey) {
        double placed = shapes.readPlacement(storey).origin().z();
        double elevation = storey.get(9).isSet() ? shapes.toMetres(storey.get(9).toNumber()) : placed;
        List<Double> heights =
                productHeights.getOrDefault(storey, List.of()).stream().sorted().toList();
        double stated = storey.get(5).isSet() ? placed : elevation;
        boolean isConfirmed = heights.isEmpty() || heights.stream().anyMatch(z -> Math.abs(z - stated) < MIN_SPACING);
        String name = Stream.of(storey.get(2).toText(), storey.get(7).toText())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("Storey");
        return new Candidate(
                name,
                isConfirmed ? stated : heights.get(heights.size() / 2),
                elevation,
                heights.size(),
                glazedStoreys.contains(storey));
    }
}
