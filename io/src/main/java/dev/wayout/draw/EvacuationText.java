package dev.wayout.draw;

import static dev.wayout.draw.TextFormats.formatPeople;
import static dev.wayout.read.UnitFormat.formatNumber;

import dev.wayout.egress.flow.Evacuation;
import dev.wayout.read.DisplayNames;
import dev.wayout.read.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The phrases about an evacuation that its text, its picture and the web page share. */
public final class EvacuationText {
    private static final int MAX_QUEUES = 5;

    private EvacuationText() {}

    /** Returns the first sentence, without its full stop. */
    public static String formatHeadline(Evacuation run) {
        int count = run.countOccupants();
        String subject = run.countEvacuated() < count
                ? run.countEvacuated() + " of " + formatPeople(count)
                : count == 1 ? "The 1 person" : "All " + formatPeople(count);
        return run.findTime()
                .map(time -> subject + (run.countEvacuated() == 1 ? " is" : " are") + " out after " + formatTime(time))
                .orElse("None of " + formatPeople(count) + " gets out");
    }

    /** Rounds to a tenth of a second, and adds minutes to a long time. */
    public static String formatTime(double seconds) {
        long whole = Math.round(seconds);
        return formatSeconds(seconds) + (seconds < 120 ? "" : " (" + whole / 60 + " min " + whole % 60 + " s)");
    }

    /** Rounds to a tenth of a second. */
    public static String formatSeconds(double seconds) {
        return formatNumber(Math.rint(seconds * 10) / 10) + " s";
    }

    /** Returns the first few queues, with only one of those that share a name, as the flights of a stair do. */
    public static List<Evacuation.Queue> listMainQueues(Evacuation run) {
        Set<String> shownNames = new HashSet<>();
        return run.listQueues().stream()
                .filter(queue -> queue.name().isEmpty() || shownNames.add(queue.name()))
                .limit(MAX_QUEUES)
                .toList();
    }

    /** Returns the name of the opening at which {@code queue} forms. */
    public static String formatQueueName(Plan plan, Evacuation.Queue queue) {
        boolean isLink = plan.router().grid().links().stream()
                .anyMatch(link -> link.from().equals(queue.cell()) || link.to().equals(queue.cell()));
        return queue.name().isEmpty()
                ? (isLink ? "a link" : "a narrowing")
                : new DisplayNames(plan).formatName(queue.name());
    }

    /** Returns the sentence that states what {@code widening} would save. */
    public static String describeWidening(Plan plan, Evacuation.Widening widening) {
        return "Widening " + formatQueueName(plan, widening.queue()) + " by "
                + plan.units().formatDistance(Evacuation.WIDENING)
                + (widening.saving() < 0.05
                        ? " would save nothing, since another opening or a long walk takes as long."
                        : " would save " + formatSeconds(widening.saving()) + ".");
    }
}
