package dev.wayout.read.scenario;

import dev.wayout.Access;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.options.HeatMapValue;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.Option;
import dev.wayout.read.options.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Rejects options that have no effect on a plan, or that contradict it. */
final class OptionValidator {
    private OptionValidator() {}

    /** An option that the map's format has no use for is an error. In a scenario file it gives a warning. */
    static List<String> checkUnusedSettings(PlanBuilder plan) {
        LayeredOptions settings = plan.settings;
        List<String> unusedWarnings = new ArrayList<>();
        for (Option<?> option : List.of(Options.DRAWING, Options.THRESHOLD, Options.LEGEND, Options.PAGE)) {
            reject(
                    settings,
                    option,
                    plan.floorStack.isModel()
                            && settings.get(option)
                                    .filter(value -> !value.equals(false))
                                    .isPresent(),
                    "this has no effect on an IFC model; leave it out");
        }
        if (!plan.isPicture && settings.get(Options.THRESHOLD).isPresent()) {
            String problem = plan.coordinates.isWorld()
                    ? "a ROS map is read by the free_thresh in its own file, so this has no effect; leave it out"
                    : "this map is no picture, so this has no effect; leave it out";
            reject(
                    settings,
                    Options.THRESHOLD,
                    settings.options().get(Options.THRESHOLD).isPresent(),
                    problem);
            unusedWarnings.add(settings.getLocation(Options.THRESHOLD) + ": " + problem);
        }
        reject(
                settings,
                Options.DRAWING,
                !plan.isPicture && settings.getOrDefault(Options.DRAWING),
                "this map is no picture, PDF, SVG or DXF, so it is no drawing; leave it out");
        reject(
                settings,
                Options.PAGE,
                settings.get(Options.PAGE).isPresent() && !plan.coordinates.hasPage(),
                "only a PDF has pages to choose from; leave it out");
        for (Option<?> option : List.of(Options.UNTENABLE, Options.HAZARD_HEIGHT, Options.ELEVATION)) {
            reject(
                    settings,
                    option,
                    plan.criteria.isEmpty() && settings.get(option).isPresent(),
                    "there is no fire simulation, so this has no effect; leave it out");
        }
        if (settings.get(Options.LARGEST_POCKET).isPresent() && !settings.getOrDefault(Options.ALLOW_CUT_OFF)) {
            unusedWarnings.add(
                    settings.getLocation(Options.LARGEST_POCKET) + ": no pocket is excused without --allow-cut-off");
        }
        return unusedWarnings;
    }

    static void checkOptions(PlanBuilder plan) {
        LayeredOptions settings = plan.settings;
        reject(
                settings,
                Options.LOSE_EACH_LIMIT,
                !plan.isCheck()
                        && settings.options().get(Options.LOSE_EACH_LIMIT).isPresent(),
                "nothing is checked without --limit; add it");
        reject(
                settings,
                Options.FIRE_EACH,
                settings.getOrDefault(Options.FIRE_EACH) && plan.rooms.isEmpty(),
                "there are no rooms; name them under rooms in a scenario file");
        reject(
                settings,
                Options.SHOW,
                settings.get(Options.SHOW)
                                .filter(Set.of(HeatMapValue.LEAVE_BY, HeatMapValue.MARGIN)::contains)
                                .isPresent()
                        && !plan.scenario.isThreatened(),
                "there is no threat or hazard, so no cell has a leave-by time or a margin");
        reject(
                settings,
                Options.WALL_THICKNESS,
                settings.options().get(Options.WALL_THICKNESS).isPresent()
                        && plan.listLayers().stream()
                                .noneMatch(layer -> layer.name().equals("thick")),
                "only a picture has thick and thin ink; leave it out");
        if (plan.scenario.ignoresCells()) {
            checkIgnored(plan);
        }
    }

    static void reject(LayeredOptions settings, Option<?> option, boolean isInvalid, String problem) {
        if (isInvalid) {
            throw new InvalidInputException(settings.getLocation(option), problem);
        }
    }

    private static void checkIgnored(PlanBuilder plan) {
        LayeredOptions settings = plan.settings;
        boolean xy = settings.options().isXy();
        String where = settings.getLocation(Options.IGNORE);
        Access access = plan.coordinates.withErrorLocation(where, xy, () -> plan.router.access(plan.scenario));
        if (plan.start.isPresent()
                && access.isIgnored(plan.start.get().row(), plan.start.get().col())) {
            throw new InvalidInputException(
                    where,
                    "the floor to ignore holds the start at " + plan.coordinates.describe(plan.start.get(), xy)
                            + ": no wall or exit lies between them");
        }
    }
}
