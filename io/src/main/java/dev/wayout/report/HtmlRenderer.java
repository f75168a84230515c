package dev.wayout.report;

import static dev.wayout.draw.TextFormats.escapeControlCharacters;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import dev.wayout.draw.EvacuationText;
import dev.wayout.draw.Pictures;
import dev.wayout.draw.TextFormats;
import dev.wayout.egress.result.EvacuationResult;
import dev.wayout.egress.result.Result;
import dev.wayout.egress.result.RiskResult;
import dev.wayout.egress.result.RouteResult;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Floor;
import dev.wayout.output.OutputFiles.ContentWriter;
import dev.wayout.read.Plan;
import dev.wayout.read.UnitFormat;
import dev.wayout.report.format.InputTables;
import dev.wayout.report.format.ReportContext;
import dev.wayout.report.format.ResultFormatter;
import dev.wayout.report.format.SheetFormatter;
import dev.wayout.report.format.SurveyFormatter;
import dev.wayout.report.format.TextDocument;
import dev.wayout.sheet.PlanView;
import dev.wayout.sheet.figure.FigureBuilder;
import dev.wayout.sheet.figure.FloorFigure;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Renders a result as a self-contained HTML page, for a screen or A4 paper, from the template {@code report.mustache}.
 * The template escapes every value, and reads the blocks of a {@link TextDocument} by reflection.
 *
 * @param command the arguments of a command line that reproduces the result, unquoted
 */
public record HtmlRenderer(String title, List<String> command) implements Renderer {
    private static final int MAX_SCENARIO_LINES = 400;

    @Override
    public void render(Plan plan, Result result, OutputStream out) throws IOException {
        ReportContext context = new ReportContext(plan, result.diagnostics());
        TextDocument inputs = new TextDocument();
        new InputTables(
                        context,
                        inputs,
                        result,
                        result instanceof RiskResult
                                || plan.hasGivenFailure()
                                || plan.failed().isPresent())
                .addTables();
        boolean hasVerdict = result instanceof RouteResult
                || result instanceof EvacuationResult
                || (result instanceof SurveyResult && plan.isCheck());
        String scenario = plan.text().map(HtmlRenderer::truncateScenario).orElse("");
        List<String> arguments =
                command.stream().map(HtmlRenderer::quoteForShell).toList();
        Optional<SheetFormatter> sheet = result instanceof SurveyResult survey
                        && context.grid().cellSize().isPresent()
                ? Optional.of(new SheetFormatter(plan, survey)).filter(SheetFormatter::isCheck)
                : Optional.empty();
        Map<String, Object> model = Map.ofEntries(
                entry("title", escapeControlCharacters(title)),
                entry("date", LocalDate.now(ZoneId.systemDefault())),
                entry("headline", escapeControlCharacters(formatHeadline(result, plan.units()))),
                entry("verdict", !hasVerdict ? "" : result.isSuccess() ? "yes" : "no"),
                entry("summary", ResultFormatter.format(plan, result).blocks),
                entry("plans", sheet.isPresent() ? drawPlans(plan, (SurveyResult) result) : List.of()),
                entry(
                        "marks",
                        sheet.stream()
                                .flatMap(text -> Stream.of(false, true).map(text::formatFindings))
                                .flatMap(List::stream)
                                .map(finding -> finding.number() + ". " + finding.text())
                                .toList()),
                entry("isEvacuation", result instanceof EvacuationResult),
                entry(
                        "plot",
                        result instanceof EvacuationResult evacuation
                                ? EvacuationPlot.renderSvg(plan, evacuation)
                                : ""),
                entry("figures", drawFigures(plan, result)),
                entry("warnings", escapeLines(plan.warnings().stream())),
                entry("inputs", inputs.blocks),
                entry("scenario", scenario),
                entry("command", String.join(" ", arguments)));
        out.write(Templates.renderTemplate("report.mustache", model).getBytes(UTF_8));
    }

    private static String formatHeadline(Result result, UnitFormat units) {
        return switch (result) {
            case RouteResult route -> TextFormats.formatOutcome(route.journey().outcome(), units);
            case SurveyResult survey -> SurveyFormatter.formatHeadline(survey, units);
            case EvacuationResult evacuation -> EvacuationText.formatHeadline(evacuation.worst());
            case RiskResult risk ->
                "Chance of escape: " + TextFormats.formatPercent(risk.risk().escapeProbability());
        };
    }

    private static List<?> drawFigures(Plan plan, Result result) throws IOException {
        List<Map<String, String>> figures = new ArrayList<>();
        for (Floor floor : plan.router().grid().floorsOrWhole()) {
            figures.add(encodeFigure(floor.name(), Pictures.on(plan).of(floor).draw(result)));
        }
        return figures;
    }

    private static List<?> drawPlans(Plan plan, SurveyResult result) throws IOException {
        List<Map<String, String>> plans = new ArrayList<>();
        for (FloorFigure figure : FigureBuilder.buildFigures(plan, result)) {
            plans.add(encodeFigure(figure.name(), PlanView.renderImage(figure, plan.units())));
        }
        return plans;
    }

    private static Map<String, String> encodeFigure(String floorName, BufferedImage image) throws IOException {
        byte[] png = ContentWriter.toBytes(out -> ImageIO.write(image, "png", out));
        return Map.of(
                "floor",
                escapeControlCharacters(floorName),
                "base64",
                Base64.getEncoder().encodeToString(png));
    }

    private static String truncateScenario(String text) {
        return String.join("\n", escapeLines(text.lines().limit(MAX_SCENARIO_LINES)))
                + (text.lines().count() > MAX_SCENARIO_LINES ? "\n..." : "");
    }

    private static List<String> escapeLines(Stream<String> lines) {
        return lines.map(TextFormats::escapeControlCharacters).toList();
    }

    private static String quoteForShell(String argument) {
        return argument.matches("[\\w@%+=:,./-]+")
                ? argument
                : "'" + escapeControlCharacters(argument).replace("'", "'\\''") + "'";
    }
}
