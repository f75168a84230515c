package dev.wayout.report;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Widths;
import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.output.JsonObject;
import dev.wayout.report.format.EvacuationFormatter;

/** Converts an evacuation to JSON. */
record EvacuationJson(JsonValues values, Widths widths) {
    private static final int MAX_POSITIONS = 1000;

    JsonObject describe(EvacuationResult result) {
        Evacuation run = result.worst();
        JsonObject runs = JsonObject.of("count", result.settings().runCount())
                .add("median", result.findPercentile(0.5))
                .add("p95", result.findPercentile(0.95))
                .add("worst", result.findPercentile(1));
        return JsonObject.of("occupants", run.countOccupants())
                .add("evacuated", run.countEvacuated())
                .add("caught", run.listCaught().size())
                .add("cutOff", run.listCutOff().size())
                .add("evacuationTime", run.findTime())
                .add("passed", result.isSuccess())
                .addIfNotEmpty("reasons", result.findings().stream().map(values::describeFinding))
                .addIfNotEmpty("accepted", result.accepted().stream().map(values::describeFinding))
                .addIf(result.settings().runCount() > 1, "runs", runs)
                .add("exits", run.listExits().stream().map(this::describeExit))
                .add("queues", run.listQueues().stream().map(this::describeQueue))
                .add(
                        "widening",
                        run.findWidening()
                                .map(widening -> describeQueue(widening.queue())
                                        .add("by", Evacuation.WIDENING)
                                        .add("saving", widening.saving())))
                .add(
                        "rooms",
                        run.listRooms().stream()
                                .map(room -> JsonObject.of("name", room.name())
                                        .add("occupants", room.occupants())
                                        .add("clearedAt", room.clearedAt())))
                .add("leastMargin", run.findLeastMargin().map(this::describeMargin))
                .addIfNotEmpty(
                        "caughtAt",
                        run.listCaught().stream().limit(MAX_POSITIONS).map(this::describeMargin))
                .addIfNotEmpty(
                        "cutOffAt",
                        run.listCutOff().stream().limit(MAX_POSITIONS).map(values::locate))
                .addIf(
                        result.settings().losesEach(),
                        "loseEach",
                        result.losses().stream().map(EvacuationJson::describeLoss))
                .add("model", String.join(" ", EvacuationFormatter.describeModel(result)));
    }

    private JsonObject describeExit(Evacuation.ExitUse exit) {
        return JsonObject.of("name", exit.name())
                .add("clearWidth", widths.findExit(exit.name()).map(Widths.Width::clearWidth))
                .add("occupants", exit.times().size())
                .add("last", exit.times().isEmpty() ? null : exit.times().getLast());
    }

    private JsonObject describeQueue(Evacuation.Queue queue) {
        return values.locate(queue.cell())
                .addIf(!queue.name().isEmpty(), "name", queue.name())
                .add("clearWidth", queue.clearWidth() > 0 ? queue.clearWidth() : Double.NaN)
                .add("flow", queue.flow())
                .add("maxLength", queue.maxLength())
                .add("maxWait", queue.maxWait());
    }

    private JsonObject describeMargin(Evacuation.Margin margin) {
        return values.locate(margin.cell()).add("aset", margin.aset()).add("rset", margin.rset());
    }

    private static JsonObject describeLoss(Finding.SlowLoss loss) {
        return JsonObject.of("name", loss.name())
                .add("evacuationTime", loss.time())
                .add("caught", loss.caught())
                .add("cutOff", loss.cutOff());
    }
}
