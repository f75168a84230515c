package dev.wayout.cli;

import dev.wayout.output.OutputFiles;
import dev.wayout.read.Plan;
import dev.wayout.read.options.Option.QueryType;
import dev.wayout.read.options.Options;
import dev.wayout.report.Answer;
import dev.wayout.report.HtmlRenderer;
import dev.wayout.report.PdfRenderer;
import dev.wayout.report.PdfRenderer.SheetSize;
import dev.wayout.report.Renderer;
import dev.wayout.report.SurveyAnswer;
import dev.wayout.report.TextRenderer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The commands {@code route}, {@code survey}, {@code risk} and {@code evacuate}: read a plan, run a query, write the files, print the result. */
final class QueryCommand extends Command {
    private final QueryType type;

    QueryCommand(QueryType type, String summary, String exampleOptions) {
        super(type.name().toLowerCase(Locale.ROOT), summary, "examples/office.yaml " + exampleOptions);
        this.type = type;
        addArgument("MAP", "1", "A map or a scenario file; - for standard input.");
        Options.all().stream().filter(option -> option.appliesTo(type)).forEach(this::addSetting);
        addFlag("--json", "Print one JSON object.");
        addOption("--picture", "FILE.png", "Draw the answer.");
        addOption(
                "--report",
                type == QueryType.SURVEY ? "FILE.html|FILE.pdf" : "FILE.html",
                "Write a self-contained report, with pictures and all inputs"
                        + (type == QueryType.SURVEY ? "; or a PDF sheet to scale." : "."));
        addOption("--title", "TEXT", "The report's title (the map's name).");
        if (type == QueryType.SURVEY) {
            addOption("--sheet", "SIZE", "The paper of a PDF report: A4, A3, A2, A1, A0 or Letter (A3).");
            addOption("--csv", "FILE", "Write a line for each cell; - for standard output.");
        }
        spec.usageMessage().sectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, QueryCommand::renderGroups);
    }

    @Override
    boolean run(Invocation invocation) throws IOException {
        Optional<String> picture = invocation.getPictureName();
        Optional<String> report = invocation.value("--report");
        Optional<SheetSize> sheetSize = selectSheetSize(invocation, report);
        if (report.isEmpty() && invocation.hasOption("--title")) {
            throw new IllegalArgumentException("--title is for a report; add --report FILE.html");
        }
        Optional<String> csv = invocation.value("--csv");
        boolean csvOnly = csv.isPresent() && Set.of("-", "/dev/stdout").contains(csv.get());
        if (csvOnly && invocation.hasOption("--json")) {
            throw new IllegalArgumentException("--csv - and --json both need standard output; name a file for the CSV");
        }
        if (invocation
                .value("--show")
                .filter(shown -> shown.matches("(?i)rset|margin") != (type == QueryType.EVACUATE))
                .isPresent()) {
            throw new IllegalArgumentException(
                    "--show: give " + (type == QueryType.EVACUATE ? "rset or margin" : "distance or leave-by"));
        }
        invocation.progress().setStage("reading");
        Plan plan = Plan.read(invocation.source(invocation.argument(0)), invocation.settings());

        if (sheetSize.isPresent()) {
            PdfRenderer.requireScale(plan);
        }
        plan.warnings().forEach(invocation.terminal()::printError);
        if (report.isPresent()) {
            ImageIO.setUseCache(false);
        }
        Answer answer;
        try (OutputFiles files = new OutputFiles(plan.files())) {
            OutputFiles.PendingFile pictureFile = picture.isPresent() ? files.reserve(picture.get()) : null;
            OutputFiles.PendingFile csvFile = csv.isPresent() && !csvOnly ? files.reserve(csv.get()) : null;
            OutputFiles.PendingFile reportFile = report.isPresent() ? files.reserve(report.get()) : null;
            invocation.progress().setStage("searching");
            answer = switch (type) {
                case ROUTE -> Answer.route(plan);
                case SURVEY -> Answer.survey(plan);
                case RISK -> Answer.risk(plan);
                case EVACUATE -> Answer.evacuate(plan, invocation.progress()::setStage);
            };
            if (pictureFile != null) {
                invocation.progress().setStage("drawing");
                pictureFile.write(out -> writePng(answer.picture(), out));
            }
            if (csvFile != null && answer instanceof SurveyAnswer survey) {
                invocation.progress().setStage("writing the table");
                csvFile.write(survey::writeCsv);
            }
            if (reportFile != null) {
                invocation.progress().setStage("writing the report");
                List<String> command = new ArrayList<>(invocation.parseResult().originalArgs());
                command.addFirst("wayout");
                String map = invocation.argument(0);
                String title = invocation
                        .value("--title")
                        .orElse(
                                sheetSize.isPresent()
                                        ? String.valueOf(Path.of(map).getFileName())
                                        : map);
                Renderer renderer = sheetSize.isPresent()
                        ? new PdfRenderer(title, sheetSize.get())
                        : new HtmlRenderer(title, command);
                reportFile.write(out -> answer.write(renderer, out));
            }
            files.commit();
        }
        invocation.progress().close();

        Terminal terminal = invocation.terminal();
        if (csvOnly && answer instanceof SurveyAnswer survey) {
            survey.writeCsv(terminal.out);
        } else if (invocation.hasOption("--json")) {
            answer.writeJson(terminal.out);
        } else {
            answer.write(new TextRenderer(terminal.hasColour), terminal.out);
        }
        return answer.isYes();
    }

    /** Checks the name of {@code report}, and returns the sheet size if it is a PDF. */
    private Optional<SheetSize> selectSheetSize(Invocation invocation, Optional<String> report) {
        boolean isSurvey = type == QueryType.SURVEY;
        if (report.filter(name -> name.matches("(?is).*\\.pdf")).isPresent()) {
            if (!isSurvey) {
                throw new IllegalArgumentException(
                        "--report: only a survey has a PDF sheet; use wayout survey, or end the name in .html");
            }
            return Optional.of(invocation.value("--sheet").map(SheetSize::parse).orElse(SheetSize.A3));
        }
        if (report.isPresent() && !report.get().matches("(?is).*\\.html?")) {
            throw new IllegalArgumentException("--report: the report is HTML" + (isSurvey ? " or PDF" : "")
                    + ", so end " + report.get() + " in .html" + (isSurvey ? " or .pdf" : ""));
        }
        if (invocation.hasOption("--sheet")) {
            throw new IllegalArgumentException("--sheet is for a PDF report; add --report FILE.pdf");
        }
        return Optional.empty();
    }

    /** Renders the option list by {@link Options#GROUPS}. The options in no group control the output. */
    private static String renderGroups(Help help) {
        StringBuilder text = new StringBuilder();
        List<OptionSpec> ungrouped = new ArrayList<>(help.commandSpec().options());
        for (Options.Group group : Options.GROUPS) {
            List<OptionSpec> options = group.options().stream()
                    .map(option -> help.commandSpec().findOption(option.name()))
                    .filter(Objects::nonNull)
                    .toList();
            ungrouped.removeAll(options);
            text.append(renderGroup(help, group.heading(), options));
        }
        return text + renderGroup(help, "Output", ungrouped);
    }

    private static String renderGroup(Help help, String heading, List<OptionSpec> options) {
        return options.isEmpty()
                ? ""
                : help.createHeading("%n%s:%n", heading) + help.optionListExcludingGroups(options);
    }
}
