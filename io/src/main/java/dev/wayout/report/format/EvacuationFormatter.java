package dev.wayout.report.format;

import static dev.wayout.draw.EvacuationText.formatHeadline;
import static dev.wayout.draw.EvacuationText.formatSeconds;
import static dev.wayout.draw.TextFormats.formatPeople;
import static dev.wayout.read.UnitFormat.formatNumber;

import dev.wayout.draw.EvacuationText;
import dev.wayout.egress.Distribution;
import dev.wayout.egress.EvacuationSettings;
import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.gate.HydraulicModel;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.read.DisplayNames;
import dev.wayout.read.UnitFormat;
import dev.wayout.report.format.TextDocument.Style;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Adds the text of an evacuation to a document: the time, the queues that decide it, and then the details. */
public record EvacuationFormatter(ReportContext context, TextDocument document, EvacuationResult result) {
    /** Returns the sentences that state the model, its parameters and what it leaves out. */
    public static List<String> describeModel(EvacuationResult result) {
        EvacuationSettings settings = result.settings();
        return List.of(
                "Model: SFPE hydraulic. An opening passes " + HydraulicModel.LEVEL_FLOW
                        + " people a second for each metre of clear width less "
                        + HydraulicModel.BOUNDARY_LAYERS + " m (" + HydraulicModel.CORRIDOR_BOUNDARY_LAYERS
                        + " m in a corridor), and a stair "
                        + HydraulicModel.STAIR_FLOW + ". A queue holds " + HydraulicModel.QUEUE_DENSITY
                        + " people a square metre. Unless a room has its own, the free speed is "
                        + formatDistribution(settings.speed()) + " m/s and the start delay "
                        + formatDistribution(settings.startDelay()) + " s. People take the "
                        + (settings.countsQueues() ? "quickest" : "nearest") + " exit.",
                "Left out: pushing, groups, wayfinding, turning back, fatigue, and slowing in smoke. Real times are often longer.");
    }

    static String formatDistribution(Distribution distribution) {
        return switch (distribution) {
            case Distribution.Uniform(double low, double high) ->
                low == high ? formatNumber(low) : formatCall("uniform", low, high);
            case Distribution.Normal(double mean, double deviation, double low, double high) ->
                formatCall("normal", mean, deviation, low, high);
            case Distribution.LogNormal(double median, double high) -> formatCall("lognormal", median, high);
        };
    }

    private static String formatCall(String name, double... values) {
        return DoubleStream.of(values)
                .mapToObj(UnitFormat::formatNumber)
                .collect(Collectors.joining(",", name + "(", ")"));
    }

    void addEvacuation() {
        Evacuation run = result.worst();
        document.addLine(formatHeadline(run) + ".");
        if (result.settings().runCount() > 1) {
            result.findPercentile(0.5)
                    .ifPresent(median -> document.addLine(
                            "That is the worst of " + result.settings().runCount() + " runs. The median is "
                                    + formatSeconds(median) + ", and the 95th percentile "
                                    + formatSeconds(result.findPercentile(0.95).orElseThrow()) + "."));
        }
        addQueues(run);
        run.findLeastMargin()
                .ifPresent(least -> document.addParagraph(
                        Style.SECTION,
                        "The least margin is " + formatSeconds(least.margin()) + ", at "
                                + context.formatPosition(least.cell()) + ": lost at " + formatSeconds(least.aset())
                                + ", and occupied until " + formatSeconds(least.rset()) + "."));
        addTables(run);
        document.addParagraph(
                Style.SECTION,
                (!result.isSuccess()
                                ? "Failed"
                                : result.accepted().isEmpty() ? "Passed" : "Passed with accepted findings")
                        + formatConditions() + ".");
        new FindingFormatter(context).addFindings(document, result.findings(), result.accepted());
        document.addLine("");
        new NoteFormatter(context, document).addEvacuationNotes();
        describeModel(result).forEach(sentence -> document.addParagraph(Style.PROSE, sentence));
    }

    private void addQueues(Evacuation run) {
        List<Evacuation.Queue> queues = EvacuationText.listMainQueues(run);
        document.addTable("", queues)
                .addColumn("Queue at", queue -> EvacuationText.formatQueueName(context.plan(), queue))
                .addColumn("Position", queue -> context.formatPosition(queue.cell()))
                .addColumn(
                        "Clear width",
                        queue -> queue.clearWidth() > 0 ? context.units().formatWidth(queue.clearWidth()) : "-")
                .addColumn("People a second", queue -> formatNumber(queue.flow()))
                .addColumn("Longest", queue -> formatPeople(queue.maxLength()))
                .addColumn("Longest wait", queue -> formatSeconds(queue.maxWait()));
        run.findWidening()
                .ifPresent(widening -> document.addLine(EvacuationText.describeWidening(context.plan(), widening)));
        if (queues.isEmpty() && run.countEvacuated() > 0) {
            document.addLine("Nobody queues.");
        }
    }

    private void addTables(Evacuation run) {
        DisplayNames names = new DisplayNames(context.plan());
        document.addTable("", run.listExits())
                .addColumn("Exit", exit -> names.formatName(exit.name()))
                .addColumn("Clear width", exit -> context.formatExitWidth(exit.name()))
                .addColumn("People", exit -> String.valueOf(exit.times().size()))
                .addColumn(
                        "Last",
                        exit -> exit.times().isEmpty()
                                ? "-"
                                : formatSeconds(exit.times().getLast()));
        document.addTable(
                        "",
                        run.listRooms().stream()
                                .filter(room -> room.occupants() > 0)
                                .toList())
                .addColumn("Room", room -> names.formatName(room.name()))
                .addColumn("People", room -> String.valueOf(room.occupants()))
                .addColumn(
                        "Cleared at",
                        room -> room.clearedAt()
                                .map(EvacuationText::formatSeconds)
                                .orElse("never"));
        document.addTable("", result.losses())
                .addColumn("If lost", loss -> names.formatName(loss.name()))
                .addColumn(
                        "Time",
                        loss -> loss.time().map(EvacuationText::formatSeconds).orElse("-"))
                .addColumn("Caught", loss -> String.valueOf(loss.caught()))
                .addColumn("Cut off", loss -> String.valueOf(loss.cutOff()));
    }

    private String formatConditions() {
        int ignoredCount = result.diagnostics().ignoredCellCount();
        return (!result.isSuccess()
                        ? ""
                        : ": everyone gets out"
                                + result.settings()
                                        .timeLimit()
                                        .map(limit -> " within " + formatSeconds(limit))
                                        .orElse(", and no time limit was set"))
                + (ignoredCount == 0 ? "" : ". Ignored floor of " + context.formatArea(ignoredCount) + " holds nobody");
    }
}
