package dev.wayout.report;

import dev.wayout.Census;
import dev.wayout.Verdict;
import dev.wayout.egress.CommonPath;
import dev.wayout.egress.Measurement;
import dev.wayout.egress.Room;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.egress.rules.Assessment;
import dev.wayout.model.Exit;
import dev.wayout.output.JsonObject;
import dev.wayout.read.UnitFormat;
import dev.wayout.report.format.LayerAdvice;
import dev.wayout.report.format.SurveyFormatter;
import dev.wayout.report.format.TextDocument;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Converts a survey and its verdict to JSON. */
record SurveyJson(JsonValues values) {
    JsonObject describeSurvey(SurveyResult result) {
        Census census = result.survey().census();
        Assessment assessment = result.assessment();
        boolean isCheck = result.requirements().isCheck();
        double cellArea = Math.pow(values.getGrid().cellSize().orElse(1), 2);
        int ignoredCount = result.diagnostics().ignoredCellCount();
        Map<String, Exit> exitsByName = new HashMap<>();
        result.survey().scenario().exits().forEach(exit -> exitsByName.put(exit.name(), exit));
        Stream<JsonObject> exits = result.servedCellCounts().entrySet().stream()
                .map(exit -> JsonObject.of("name", exit.getKey())
                        .add("serves", exit.getValue())
                        .addIf(
                                result.exitLoads().containsKey(exit.getKey()),
                                "occupants",
                                result.exitLoads().getOrDefault(exit.getKey(), 0))
                        .addAll(
                                values.getGrid().cellSize().isPresent()
                                        ? values.describeOpening(
                                                values.context().plan().widths().findExit(exit.getKey()),
                                                Objects.requireNonNull(exitsByName.get(exit.getKey()))
                                                        .cells())
                                        : new JsonObject()));
        Stream<JsonObject> losses = assessment.losses().stream()
                .map(loss -> JsonObject.of("name", loss.name())
                        .add("farthest", loss.impact().farthest().map(this::describeFarthest))
                        .add("newlyCutOff", loss.impact().newlyCutOff())
                        .add("newlyCaught", loss.impact().newlyCaught())
                        .addIf(isCheck, "overLimit", loss.impact().overLimit()));
        Stream<JsonObject> rooms = result.rooms().stream()
                .map(room -> JsonObject.of("name", room.name())
                        .addIf(
                                room.room().extent().isPresent(),
                                "label",
                                room.room().extent().map(Room.Extent::label))
                        .addIf(
                                room.room().extent().isPresent(),
                                "floor",
                                room.room().extent().map(Room.Extent::floor))
                        .addIf(!room.room().use().isEmpty(), "use", room.room().use())
                        .add("area", room.area())
                        .addIf(room.room().attributes().isProtected(), "protected", true)
                        .addIf(room.occupants().isPresent(), "occupants", room.occupants())
                        .addIf(!result.commonPaths().isEmpty(), "commonPath", room.commonPath())
                        .add("farthest", room.farthest().map(this::describeFarthest))
                        .add("leaveBy", room.leaveBy())
                        .addIf(isCheck, "passed", room.passed()));
        Stream<JsonObject> fires = assessment.fires().stream()
                .map(fire -> JsonObject.of("name", fire.name())
                        .add("caught", fire.area())
                        .add("area", fire.area() * cellArea));
        JsonObject json = JsonObject.of("open", census.open())
                .add("cutOff", census.cutOff())
                .add("caught", census.caught())
                .add("overLimit", result.verdict().map(Verdict::over).orElse(0))
                .add("unit", UnitFormat.of(values.getGrid()).getUnit())
                .add("farthest", result.travelSurvey().census().farthest().map(this::describeFarthest))
                .add("exits", exits)
                .add("cutOffRegions", describeRegions(result.cutOffRegions()))
                .add("caughtRegions", describeRegions(result.caughtRegions()));
        result.verdict().ifPresent(verdict -> addVerdict(json, verdict, assessment, isCheck));
        LayerAdvice.format(values.context().plan(), result)
                .ifPresent(advice -> json.add("advice", TextDocument.allowBreaks(advice)));
        Optional<JsonObject> deadline =
                census.leastLeaveBy().map(least -> values.locate(least.cell()).add("leaveBy", least.leaveBy()));
        return json.addIf(ignoredCount > 0, "ignored", ignoredCount)
                .addIf(values.context().plan().losesEach(), "loseEach", losses)
                .addIf(result.survey().scenario().isThreatened(), "leastLeaveBy", deadline)
                .addIf(isCheck, "checks", assessment.checks().stream().map(this::describeCheck))
                .addIf(
                        !result.commonPaths().isEmpty(),
                        "commonPath",
                        result.findCommonPath().map(this::describeCommonPath))
                .addIfNotEmpty("ineffectiveProtection", result.ineffectiveRooms().stream())
                .addIfNotEmpty("rooms", rooms)
                .addIfNotEmpty("sharedRooms", result.findSharedRooms().stream())
                .addIfNotEmpty("fireEach", fires);
    }

    private void addVerdict(JsonObject json, Verdict verdict, Assessment assessment, boolean isCheck) {
        if (isCheck) {
            json.add("passed", assessment.passed())
                    .addIfNotEmpty("reasons", assessment.findings().stream().map(values::describeFinding))
                    .addIfNotEmpty("accepted", assessment.accepted().stream().map(values::describeFinding));
        }
        if (isCheck && verdict.noWayOut() > 0) {
            json.add("pockets", describePockets(verdict.pockets()));
        }
        if (verdict.check().excusesPockets()) {
            json.add("excused", verdict.excused()).addIf(verdict.furniture() > 0, "furniture", verdict.furniture());
        }
    }

    private JsonObject describeCheck(Measurement line) {
        return JsonObject.of("rule", line.rule().key())
                .add("subject", line.subject())
                .add("required", line.required())
                .add("provided", line.provided())
                .add("passed", line.passed())
                .add("clause", Optional.of(line.clause()).filter(clause -> !clause.isEmpty()))
                .addAll(values.locate(line.cell()))
                .addAll(
                        line.basis() instanceof Measurement.Load(double occupants, String lost)
                                ? JsonObject.of("occupants", Math.rint(occupants * 100) / 100)
                                        .addIf(!lost.isEmpty(), "lost", lost)
                                : new JsonObject());
    }

    private JsonObject describeCommonPath(CommonPath path) {
        return values.locate(path.cell())
                .add("distance", path.distance())
                .add("waypoints", path.waypoints().stream().map(values::toPosition));
    }

    private Stream<JsonObject> describePockets(List<Verdict.Pocket> pockets) {
        return pockets.stream()
                .limit(SurveyFormatter.MAX_REGIONS)
                .map(pocket ->
                        values.locate(pocket.cell()).add("size", pocket.size()).add("cause", pocket.cause()));
    }

    private JsonObject describeFarthest(Census.Farthest point) {
        return values.locate(point.cell())
                .add("distance", point.distance())
                .add("exit", point.exit().name());
    }

    private Stream<JsonObject> describeRegions(List<Census.Region> regions) {
        return regions.stream()
                .limit(SurveyFormatter.MAX_REGIONS)
                .map(region -> values.locate(region.cell()).add("size", region.size()));
    }
}
