package dev.wayout.draw;

import static dev.wayout.draw.TextFormats.formatPeople;

import dev.wayout.Arrival;
import dev.wayout.Census;
import dev.wayout.Journey;
import dev.wayout.Outcome;
import dev.wayout.Outcome.Escape;
import dev.wayout.Outcome.NoEscape;
import dev.wayout.Risk;
import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.Verdict;
import dev.wayout.draw.ShapePainter.Marker;
import dev.wayout.draw.style.Hatch;
import dev.wayout.draw.style.Palette;
import dev.wayout.egress.Finding;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.flow.Evacuation;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.egress.result.Result;
import dev.wayout.egress.result.RiskResult;
import dev.wayout.egress.result.RouteResult;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.Floor;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import dev.wayout.read.Plan;
import dev.wayout.read.UnitFormat;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Draws routes, surveys, risks and evacuations as images for {@code ImageIO}. It needs no display and no system fonts. */
public final class Pictures {
    private static final Pictures WITHOUT_PLAN = new Pictures(null, null, List.of());

    private final @Nullable Plan plan;
    private final @Nullable Floor floor;
    private final List<Finding> findings;

    private Pictures(@Nullable Plan plan, @Nullable Floor floor, List<Finding> findings) {
        this.findings = findings;
        this.floor = floor;
        this.plan = plan;
    }

    /** Returns an instance that draws over the plan's source images, with axis ticks in its coordinates. */
    public static Pictures on(Plan plan) {
        return new Pictures(plan, null, plan.findings());
    }

    /** Returns an instance that draws only {@code selectedFloor}. */
    public Pictures of(Floor selectedFloor) {
        return new Pictures(plan, selectedFloor, findings);
    }

    /** Draws {@code result}. A survey shows its findings, and its leave-by times if the plan selects those. */
    public BufferedImage draw(Result result) {
        return switch (result) {
            case RouteResult route -> draw(route.journey());
            case EvacuationResult evacuation -> drawEvacuation(evacuation);
            case RiskResult risk -> draw(risk.risk());
            case SurveyResult survey -> {
                Pictures pictures =
                        new Pictures(plan, floor, survey.assessment().findings());

                yield plan != null && plan.showsLeaveBy()
                        ? pictures.deadlines(survey.survey(), survey.getWholeRouteCheck())
                        : pictures.distances(
                                survey.travelSurvey(), survey.requirements().check());
            }
        };
    }

    /**
     * Draws the route, and the extent of the threats at the escape time. If the runner is caught, it draws the shortest
     * route without threats instead, and the threats at the end of that route.
     */
    public static BufferedImage route(Journey journey) {
        return WITHOUT_PLAN.draw(journey);
    }

    /** As {@link #route}. */
    public BufferedImage draw(Journey journey) {
        Router router = journey.router();
        Scenario scenario = journey.scenario();
        Cell start = journey.start();
        Outcome outcome = journey.outcome();
        boolean caught = outcome.equals(new NoEscape(NoEscape.Reason.CAUGHT));
        Outcome shown = caught ? router.route(scenario.withoutThreats(), start) : outcome;
        OptionalDouble threatTime = shown instanceof Escape escape && scenario.isThreatened()
                ? OptionalDouble.of(scenario.startDelay() + escape.time())
                : OptionalDouble.empty();
        Figure figure = createRouteFigure(router, scenario, threatTime);
        if (shown instanceof Escape escape) {
            int colour = caught ? Palette.CLOSED : Palette.ROUTE;
            figure.drawRoute(escape.waypoints(), colour, 1);
            figure.legend.addLine(caught ? "shortest route, not safe" : "route", colour);
        }
        figure.drawScenario(findings, Map.of());
        figure.drawMarker(start, Marker.START, "start");
        return figure.finishImage(TextFormats.formatOutcome(outcome, figure.units), "");
    }

    /**
     * Draws a heat map of the exit distances, with the farthest cell and its shortest route.
     *
     * @param limit cells at a greater distance are hatched; infinity for no limit
     */
    public static BufferedImage survey(Survey survey, double limit) {
        return WITHOUT_PLAN.distances(survey, Check.within(limit));
    }

    /** As {@link #survey}, with the verdict if {@code check} has a limit. */
    public BufferedImage distances(Survey survey, Check check) {
        HeatMap heatMap = new HeatMap(survey, check, false);
        Figure figure = createHeatMapFigure(heatMap);
        Optional<Census.Farthest> farthest = survey.census().farthest();
        String distance = figure.units.formatDistance(heatMap.maxValue());
        farthest.ifPresent(point -> {
            figure.drawRoute(survey.shortestLine(point.cell()), Palette.FARTHEST, 1);
            figure.addLabel(point.cell(), distance);
        });
        figure.drawScenario(findings, Map.of());
        farthest.ifPresent(
                point -> figure.drawMarker(point.cell(), Marker.FARTHEST, "farthest point, and its shortest route"));
        String exitName = farthest.map(point -> point.exit().name()).orElse("");
        String title = "Farthest point: " + distance + " from " + TextFormats.truncateName(exitName);
        return figure.finishImage(
                farthest.isPresent() ? title : "No cell can reach an exit", formatSubtitle(heatMap, figure.units));
    }

    /** Draws a heat map of the leave-by times, darkest at the minimum. {@code limit} is as in {@link #survey}. */
    public static BufferedImage leaveBy(Survey survey, double limit) {
        return WITHOUT_PLAN.deadlines(survey, Check.within(limit));
    }

    /** As {@link #leaveBy}, with the verdict if {@code check} has a limit. */
    public BufferedImage deadlines(Survey survey, Check check) {
        HeatMap heatMap = new HeatMap(survey, check, true);
        Figure figure = createHeatMapFigure(heatMap);
        figure.drawScenario(findings, Map.of());
        Optional<Census.Deadline> earliest = survey.census().leastLeaveBy();
        earliest.ifPresent(deadline -> figure.drawMarker(deadline.cell(), Marker.FARTHEST, "least time"));
        String title = earliest.map(deadline -> TextFormats.formatNumber(deadline.leaveBy()))
                .map(time -> "Least time to leave: " + time + ", for one unhindered walker")
                .orElse("No cell with a way out has a deadline");
        return figure.finishImage(title, formatSubtitle(heatMap, figure.units));
    }

    /** Draws each exit's probability of use, and the routes to the eight most probable. */
    public static BufferedImage risk(Risk risk) {
        return WITHOUT_PLAN.draw(risk);
    }

    /** As {@link #risk}. */
    public BufferedImage draw(Risk risk) {
        Figure figure = createRouteFigure(risk.router(), risk.scenario(), OptionalDouble.empty());
        List<Risk.Option> likeliestOptions = risk.exits().stream()
                .filter(option -> option.distance() < Double.POSITIVE_INFINITY)
                .sorted(Comparator.comparingDouble(Risk.Option::useProbability).reversed())
                .limit(Palette.ROUTES.length)
                .toList();
        for (int rank = 0; rank < likeliestOptions.size(); rank++) {
            Risk.Option option = likeliestOptions.get(rank);
            if (risk.routeTo(option.exit()) instanceof Escape escape) {
                // Routes share a prefix, so each is drawn thinner than the previous one.
                double weight = 0.9 + 2.0 / (1 + rank) - 2.0 / likeliestOptions.size();
                figure.drawRoute(escape.waypoints(), Palette.ROUTES[rank], weight);
                String caption = TextFormats.truncateName(option.exit().name()) + ", "
                        + figure.units.formatDistance(option.distance());
                figure.legend.addLine(caption, Palette.ROUTES[rank]);
            }
        }
        Map<Exit, String> labelSuffixes = new HashMap<>();
        for (Risk.Option option : risk.exits()) {
            String probability = TextFormats.formatPercent(option.useProbability());
            labelSuffixes.put(
                    option.exit(), Double.isFinite(option.distance()) ? ": " + probability : ": no safe route");
        }
        figure.drawScenario(findings, labelSuffixes);
        figure.drawMarker(risk.start(), Marker.START, "start");
        String probability = TextFormats.formatPercent(risk.escapeProbability());
        return figure.finishImage("Chance of escape: " + probability + ". Each exit shows its chance of use.", "");
    }

    /** Draws the RSET or the margins, with the main queues and the people who do not get out. */
    private BufferedImage drawEvacuation(EvacuationResult result) {
        Plan source = Objects.requireNonNull(plan, "plan");
        Evacuation run = result.worst();
        EvacuationHeatMap heatMap = new EvacuationHeatMap(result, source.showsMargin());
        Figure figure =
                new Figure(source, floor, source.router(), result.scenario(), heatMap::getColour, heatMap::getHatch);
        heatMap.addTo(figure.legend);
        List<Evacuation.Queue> queues = EvacuationText.listMainQueues(run);
        // Labels are positioned in the order in which they are added, and markers cover earlier ones.
        queues.forEach(queue -> figure.addLabel(queue.cell(), formatQueueLabel(source, queue)));
        figure.drawScenario(result.findings(), Map.of());
        queues.forEach(queue -> figure.drawMarker(queue.cell(), Marker.QUEUE, "queue: most people, longest wait"));
        drawPeople(figure, run.listCutOff(), Marker.CUT_OFF, "cut off");
        drawPeople(
                figure, run.listCaught().stream().map(Evacuation.Margin::cell).toList(), Marker.CAUGHT, "caught");
        return figure.finishImage(
                EvacuationText.formatHeadline(run),
                run.findLeastMargin()
                        .map(least -> "Least margin: " + EvacuationText.formatSeconds(least.margin()))
                        .orElse(""));
    }

    private static String formatQueueLabel(Plan plan, Evacuation.Queue queue) {
        String prefix = queue.name().isEmpty()
                ? ""
                : TextFormats.truncateName(EvacuationText.formatQueueName(plan, queue)) + ": ";
        return prefix + queue.maxLength() + ", " + EvacuationText.formatSeconds(queue.maxWait());
    }

    private static void drawPeople(Figure figure, List<Cell> cells, Marker marker, String state) {
        String caption = state + ": " + formatPeople(cells.size()) + " in all";
        cells.stream().distinct().forEach(cell -> figure.drawMarker(cell, marker, caption));
    }

    private String formatSubtitle(HeatMap heatMap, UnitFormat units) {
        Verdict verdict = heatMap.verdict;
        RuleSet rules = plan == null ? RuleSet.NONE : plan.rules();
        return Double.isFinite(verdict.check().limit()) || rules.exceedsGeneralLimit()
                ? TextFormats.formatVerdict(verdict, rules, verdict.passed() && findings.isEmpty(), units)
                : "";
    }

    private Figure createHeatMapFigure(HeatMap heatMap) {
        Survey survey = heatMap.survey;
        Figure figure =
                new Figure(plan, floor, survey.router(), survey.scenario(), heatMap::getColour, heatMap::getHatch);
        heatMap.addTo(figure.legend, figure.units);
        return figure;
    }

    /** Colours the terrain and, if {@code threatTime} is present, the cells that the threats reach by then. */
    private Figure createRouteFigure(Router router, Scenario scenario, OptionalDouble threatTime) {
        Arrival arrival = threatTime.isPresent() ? router.arrival(scenario) : null;
        double time = threatTime.orElse(0);
        IntBinaryOperator colours = (row, col) -> arrival != null && arrival.time(row, col) <= time
                ? Palette.sampleGradient(Palette.FIRE, arrival.time(row, col), time)
                : getTerrainColour(router.grid().cost(row, col));
        Figure figure = new Figure(plan, floor, router, scenario, colours, (_, _) -> Hatch.NONE);
        if (arrival != null) {
            figure.legend.addColourBar("threats arrive at time  0", TextFormats.formatNumber(time), Palette.FIRE);
        }
        if (router.grid().hasTerrain()) {
            figure.legend.addArea("slow ground", Palette.sampleGradient(Palette.TERRAIN, 0.2, 1), Hatch.NONE);
        }
        return figure;
    }

    private static int getTerrainColour(double cost) {
        return cost == 1
                ? Palette.FLOOR
                : Palette.sampleGradient(Palette.TERRAIN, Math.log(cost), Math.log(Grid.MAX_COST));
    }
}
