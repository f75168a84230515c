package dev.wayout.web;

import dev.wayout.output.JsonObject;
import dev.wayout.read.InputException;
import dev.wayout.read.Plan;
import dev.wayout.web.view.FloorView;
import dev.wayout.web.view.PlanResults;
import dev.wayout.web.view.ViewOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The results from which each floor is drawn. While the scenario has an error, those are the last valid results or, if
 * the maps have changed since, results for each floor's map alone. Calls to the {@code show} methods must be
 * serialized.
 */
final class FloorViews {
    /** The keys that determine how a map is read. */
    private static final Set<String> MAP_KEYS =
            Set.of("map", "floors", "cell-size", "scale", "page", "layers", "legend", "threshold", "elevation");

    /** Those with which a map can still be shown if one of the others is wrong. */
    private static final Set<String> FILE_KEYS = Set.of("map", "floors", "legend");

    private volatile List<FloorView> views = List.of();
    private List<Map<String, Object>> shownMaps = List.of();

    void show(Map<String, Object> tree, PlanResults result) {
        views = createViews(List.of(result));
        shownMaps = splitByFloor(tree, MAP_KEYS);
    }

    /** Floors are read separately, so that one without a scale can be shown, and measured, beside others that have one. */
    void showMapsOnly(Map<String, Object> tree, Function<Map<String, Object>, Plan> reader) {
        List<Map<String, Object>> maps = splitByFloor(tree, MAP_KEYS);
        if (maps.equals(shownMaps)) {
            return;
        }
        List<PlanResults> readable = new ArrayList<>();
        List<Map<String, Object>> bareMaps = splitByFloor(tree, FILE_KEYS);
        for (int index = 0; index < maps.size(); index++) {
            Map<String, Object> bareMap = bareMaps.get(index);
            tryReading(maps.get(index), reader)
                    .or(() -> tryReading(bareMap, reader))
                    .ifPresent(readable::add);
        }
        // A floor that is shown stays shown, so that the setting that broke it can be corrected.
        if (readable.size() >= Math.min(maps.size(), Math.max(views.size(), 1))) {
            views = createViews(readable);
            shownMaps = maps;
        }
    }

    private static Optional<PlanResults> tryReading(
            Map<String, Object> map, Function<Map<String, Object>, Plan> reader) {
        try {
            return Optional.of(new PlanResults(reader.apply(map), ViewOptions.DISTANCES));
        } catch (InputException | IllegalArgumentException _) {
            return Optional
                    .empty(); // The page already has the scenario's error, and the other floors can still be shown.
        }
    }

    FloorView get(String name) {
        return views.stream()
                .filter(view -> view.floor().name().equals(name))
                .findFirst()
                .orElseThrow(() -> HttpException.notFound("floor"));
    }

    List<JsonObject> describeFloors() {
        return views.stream().map(FloorView::describe).toList();
    }

    /** Every file that the results were read from, except the scenario itself. */
    List<Path> listMapFiles() {
        return views.stream()
                .flatMap(view -> view.results().plan.files().stream().skip(1))
                .toList();
    }

    private static List<FloorView> createViews(List<PlanResults> results) {
        return results.stream()
                .flatMap(result ->
                        result.plan.router().grid().floorsOrWhole().stream().map(floor -> new FloorView(result, floor)))
                .toList();
    }

    private static List<Map<String, Object>> splitByFloor(Map<String, Object> tree, Set<String> keys) {
        if (!(tree.get("floors") instanceof Map<?, ?> floors)) {
            return List.of(selectKeys(tree, keys));
        }
        List<Map<String, Object>> scenarios = new ArrayList<>();
        floors.forEach((name, floor) -> {
            Object map = floor instanceof Map ? selectKeys(JsonTrees.asObject(floor), keys) : floor;
            scenarios.add(selectKeys(tree, keys).add("floors", Map.of(name, map)));
        });
        return List.copyOf(scenarios);
    }

    private static JsonObject selectKeys(Map<String, Object> fields, Set<String> keys) {
        JsonObject selected = new JsonObject().addAll(fields);
        selected.keySet().retainAll(keys);
        return selected;
    }
}
