package dev.wayout.read.hazard;

import static dev.wayout.read.hazard.TenabilityCriterion.TEMPERATURE;
import static dev.wayout.read.hazard.TenabilityCriterion.formatNumber;

import dev.wayout.read.input.NamedInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;

/** Computes the available safe egress time (ASET) of each cell from the FDS slices near head height. */
public final class AsetCalculator {
    private static final int MAX_LISTED_SLICES = 12;
    private static final String SMOKE = "smoke";

    /** The time grids, grouped by quantity name. Each group must cover the whole floor. */
    public final Map<String, List<RectilinearTimeGrid>> patchGroups = new LinkedHashMap<>();

    public final List<String> warnings = new ArrayList<>();
    public final List<Path> files = new ArrayList<>();

    /** The height of the floor in the simulation. */
    public final double floorZ;

    /** States the criteria that were evaluated, and those that were not. */
    public final String summary;

    private final SmvFile run;
    private final double headZ;
    private final Map<SmvFile.Mesh, Headroom> headroomByMesh = new HashMap<>();
    private final Map<String, Double> endTimeByFile = new LinkedHashMap<>();
    private final SortedSet<Double> usedHeights = new TreeSet<>();
    private final Set<String> smokeLabels = new LinkedHashSet<>();

    /** Criteria missing from {@code requestedLimits} have their defaults. {@code height} is above the floor. */
    public AsetCalculator(
            SmvFile run, Map<TenabilityCriterion, Double> requestedLimits, Optional<Double> elevation, double height) {
        if (run.hasGeometry && run.geometryBounds.isEmpty()) {
            throw run.input.error("it has GEOM solids but not their bounds (BOXGEOM), so a slice may lie inside one;"
                    + " run it with a later version of the simulator");
        }
        this.run = run;
        floorZ = run.resolveElevation(elevation);
        headZ = floorZ + height;
        Map<TenabilityCriterion, Double> usedLimits = new EnumMap<>(TenabilityCriterion.class);
        List<RectilinearTimeGrid> smoke = new ArrayList<>();
        for (TenabilityCriterion criterion : TenabilityCriterion.values()) {
            double limit = requestedLimits.getOrDefault(criterion, criterion.defaultLimit);
            if (limit == TenabilityCriterion.OFF) {
                continue;
            }
            List<RectilinearTimeGrid> patches = readPatches(criterion, limit);
            if (!patches.isEmpty()) {
                usedLimits.put(criterion, limit);
            }
            if (requestedLimits.containsKey(criterion) || (criterion == TEMPERATURE && !patches.isEmpty())) {
                patchGroups.put(criterion.key(), patches);
            }
            smoke.addAll(criterion == TEMPERATURE ? List.of() : patches);
        }
        boolean isHeatOnly =
                requestedLimits.containsKey(TEMPERATURE) && patchGroups.keySet().equals(Set.of(TEMPERATURE.key()));
        if (!smoke.isEmpty() || !isHeatOnly) {
            patchGroups.put(SMOKE, smoke);
        }
        patchGroups.forEach((name, patches) -> {
            if (patches.isEmpty()) {
                throw run.input.error("it has no slice of " + name + " within " + SliceSampler.MAX_OFFSET + " m of z = "
                        + formatNumber(headZ) + " m; it has " + listSlices());
            }
        });
        if (usedHeights.isEmpty()) {
            throw run.input.error("its slices near z = " + formatNumber(headZ)
                    + " m lie inside solids or above ceilings; check --elevation and --hazard-height");
        }
        double end = Collections.max(endTimeByFile.values());
        endTimeByFile.entrySet().stream()
                .filter(file -> file.getValue() < end)
                .min(Map.Entry.comparingByValue())
                .ifPresent(file -> warnings.add(file.getKey() + ": it ends early, so its cells count as untenable from "
                        + formatNumber(file.getValue()) + " s"));
        summary = describeLimits(usedLimits, end) + " Not judged: " + (patchGroups.containsKey(SMOKE) ? "" : "smoke, ")
                + (usedLimits.containsKey(TEMPERATURE) ? "" : "temperature, ") + "toxic gases and radiation.";
    }

    private List<RectilinearTimeGrid> readPatches(TenabilityCriterion criterion, double limit) {
        List<RectilinearTimeGrid> patches = new ArrayList<>();
        for (SmvFile.Slice slice : run.slices) {
            if (!slice.quantity().toUpperCase(Locale.ROOT).matches(criterion.labelRegex)) {
                continue;
            }
            SliceSampler sampler = new SliceSampler(run, slice, headZ);
            if (sampler.layerCount == 0) {
                continue;
            }
            NamedInput input = run.input.resolveSibling(slice.file(), run.input.name());
            DoublePredicate exceedsLimit = criterion.createLimitTest(slice, limit, run.massExtinction);
            SliceFile file = input.read(content -> new SliceFile(content, slice, sampler, exceedsLimit));
            double headroomZ = Math.min(headZ, floorZ + FdsMapReader.HEAD_HEIGHT);
            Headroom headroom =
                    headroomByMesh.computeIfAbsent(slice.mesh(), mesh -> new Headroom(run, mesh, headroomZ));
            patches.add(sampler.sampleTimes(file, headroom));
            files.add(Objects.requireNonNull(input.file()));
            endTimeByFile.put(input.name(), file.endTime);
            usedHeights.addAll(sampler.usedHeights);
            if (!slice.quantity().equals(criterion.quantity)) {
                smokeLabels.add(slice.quantity());
            }
        }
        return patches;
    }

    private String describeLimits(Map<TenabilityCriterion, Double> limits, double end) {
        List<String> heights = usedHeights.stream()
                .map(TenabilityCriterion::formatNumber)
                .distinct()
                .toList();
        return "Untenable, at z = "
                + (heights.size() > 2 ? heights.getFirst() + " to " + heights.getLast() : String.join(" and ", heights))
                + " m: "
                + limits.entrySet().stream()
                        .map(entry -> entry.getKey().describe(entry.getValue()))
                        .collect(Collectors.joining(", "))
                + "." + (smokeLabels.isEmpty() ? "" : " Smoke is read from " + String.join(", ", smokeLabels) + ".")
                + " Every cell counts as untenable from " + formatNumber(Math.rint(end * 10) / 10)
                + " s, when the run ends.";
    }

    private String listSlices() {
        List<String> kinds = run.slices.stream()
                .map(slice -> slice.quantity() + " " + slice.describeHeight())
                .distinct()
                .toList();
        String listed = kinds.stream().limit(MAX_LISTED_SLICES).collect(Collectors.joining(", "));
        return kinds.isEmpty() ? "no slices" : listed + (kinds.size() > MAX_LISTED_SLICES ? ", ..." : "");
    }
}
