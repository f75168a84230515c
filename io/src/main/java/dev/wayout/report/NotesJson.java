package dev.wayout.report;

import dev.wayout.egress.Finding;
import dev.wayout.egress.result.Diagnostics;
import dev.wayout.output.JsonObject;
import dev.wayout.read.Plan;
import java.util.stream.Stream;

/** Converts what every result states about its plan to JSON. */
record NotesJson(JsonValues values) {
    JsonObject describeNotes(Plan plan, Diagnostics diagnostics) {
        Stream<JsonObject> doors = values.getGrid().doors().stream()
                .map(door -> JsonObject.of("name", door.name())
                        .addAll(values.describeOpening(plan.widths().findDoor(door.name()), door.cells())));
        Stream<JsonObject> links = values.getGrid().links().stream()
                .map(link -> JsonObject.of("name", link.name())
                        .add("from", values.locate(link.from()))
                        .add("to", values.locate(link.to()))
                        .add("length", link.length())
                        .add("clearWidth", plan.widths().findLink(link)));
        Stream<Finding> leaks = plan.findings().stream().filter(Finding.Leak.class::isInstance);
        Stream<JsonObject> relocations = plan.relocatedThreats().entrySet().stream()
                .map(move -> JsonObject.of("from", values.toPosition(move.getKey()))
                        .add("to", values.toPosition(move.getValue())));
        Stream<JsonObject> narrowExits = diagnostics.narrowExits().stream()
                .map(narrow -> JsonObject.of("name", narrow.exit().name())
                        .add("nearestUsable", narrow.nearestUsable().map(values::toPosition)));
        boolean hasScale = values.getGrid().cellSize().isPresent();
        return JsonObject.of("moves", values.context().getMovesKey())
                .addIf(
                        plan.model().isPresent(),
                        "floors",
                        values.getGrid().floors().stream().map(floor -> JsonObject.of("name", floor.name())))
                .addIf(
                        plan.isDrawing()
                                || plan.model().isPresent()
                                || (hasScale && !values.getGrid().doors().isEmpty()),
                        "doors",
                        doors)
                .addIf(
                        plan.model().isPresent()
                                || (hasScale && !values.getGrid().links().isEmpty()),
                        "links",
                        links)
                .addIfNotEmpty("hiddenLayers", plan.hiddenLayers().stream())
                .addIfNotEmpty("leaks", leaks.map(values::describeFinding))
                .addIfNotEmpty("findings", plan.findings().stream().map(values::describeFinding))
                .addIfNotEmpty("relocatedThreats", relocations)
                .addIf(plan.hasDefaultThreatSpeed(), "defaultThreatSpeed", 1)
                .addIfNotEmpty("untenable", plan.criteria().stream())
                .addIf(diagnostics.failedExits().isPresent(), "failed", diagnostics.failedExits())
                .addIfNotEmpty(
                        "sealedThreats", diagnostics.sealedThreats().stream().map(values::toPosition))
                .addIfNotEmpty("tooNarrow", narrowExits);
    }
}
