package dev.wayout.web.view;

import dev.wayout.Arrival;
import dev.wayout.draw.EvacuationHeatMap;
import dev.wayout.draw.EvacuationText;
import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.flow.Playback;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.model.Floor;
import dev.wayout.model.Waypoint;
import dev.wayout.output.JsonObject;
import dev.wayout.read.Plan;
import dev.wayout.report.Answer;
import dev.wayout.report.EvacuationPlot;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The evacuation of one version of the scenario, for the page. Thread-safe. */
final class EvacuationView {
    /** Of more people, an even sample is played. */
    private static final int MAX_PLAYED_PEOPLE = 2000;

    private final Plan plan;
    private final Marks marks;
    private final Answer answer;
    private final EvacuationResult result;
    private @Nullable Playback playback;

    /** Throws as {@link Answer#evacuate(Plan)} does. */
    EvacuationView(Plan plan, Marks marks) {
        this.plan = plan;
        this.marks = marks;
        answer = Answer.evacuate(plan);
        result = (EvacuationResult) answer.result();
    }

    EvacuationHeatMap createHeatMap(boolean showsMargin) {
        return new EvacuationHeatMap(result, showsMargin);
    }

    /** A threat without a speed has that of the occupants, so these times can differ from the survey's. */
    Arrival computeArrival() {
        return plan.router().arrival(result.scenario());
    }

    /** Returns the command line's JSON result, and the data needed to render it. */
    JsonObject describe() throws IOException {
        Evacuation run = result.worst();
        double endTime = Stream.concat(
                        run.findTime().stream(), run.listCaught().stream().map(Evacuation.Margin::rset))
                .reduce(0.0, Math::max);
        return JsonObject.of("result", PlanResults.toJson(answer))
                .add("headline", EvacuationText.formatHeadline(run))
                .add("queues", EvacuationText.listMainQueues(run).stream().map(this::describeQueue))
                .add("widening", run.findWidening().map(widening -> EvacuationText.describeWidening(plan, widening)))
                .add("timeLimit", result.settings().timeLimit())
                .add("endTime", endTime)
                .add("isSampled", run.countOccupants() - run.listCutOff().size() > MAX_PLAYED_PEOPLE)
                .add("plot", EvacuationPlot.renderSvg(plan, result));
    }

    /** Returns the people and the queues on {@code floor} at {@code time}. */
    JsonObject describeFrame(Floor floor, double time) {
        Playback recorded = getPlayback();
        Stream<?> people = recorded.listPeople(time).stream()
                .filter(person -> floor.contains(
                        person.position().cell().row(), person.position().cell().col()))
                .map(this::describePerson);
        Stream<?> queues = recorded.listQueues(time).stream()
                .filter(state -> floor.contains(
                        state.queue().cell().row(), state.queue().cell().col()))
                .map(state -> JsonObject.of(
                                "cell", marks.toPosition(state.queue().cell()))
                        .add("length", state.length()));
        return JsonObject.of("people", people).add("queues", queues);
    }

    /** It is recorded on first use, so that an edit does not pay for it. */
    private synchronized Playback getPlayback() {
        if (playback == null) {
            playback = result.worst().recordPlayback(MAX_PLAYED_PEOPLE);
        }
        return playback;
    }

    private List<Object> describePerson(Playback.Person person) {
        Waypoint position = plan.coordinateSystem().position(person.position());
        return List.of(position.row(), position.col(), person.activity().name().toLowerCase(Locale.ROOT));
    }

    private JsonObject describeQueue(Evacuation.Queue queue) {
        return JsonObject.of("name", EvacuationText.formatQueueName(plan, queue))
                .add("cell", marks.toPosition(queue.cell()))
                .add("clearWidth", queue.clearWidth())
                .add("maxLength", queue.maxLength())
                .add("maxWait", queue.maxWait());
    }
}
