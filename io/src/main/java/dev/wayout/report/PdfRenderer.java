package dev.wayout.report;

import dev.wayout.egress.result.Result;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.read.Plan;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.report.format.SheetFormatter;
import dev.wayout.sheet.Paper;
import dev.wayout.sheet.SheetWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.stream.Stream;

/** Renders a survey of a map with a scale as a PDF: a plan of each floor at a standard scale, with the checks and findings. */
public record PdfRenderer(String title, SheetSize size) implements Renderer {
    /** The paper size. The orientation follows from the building. */
    public enum SheetSize {
        A4,
        A3,
        A2,
        A1,
        A0,
        LETTER;

        /** Parses a name such as {@code A3} or {@code Letter}, in any letter case. */
        public static SheetSize parse(String name) {
            return Stream.of(values())
                    .filter(size -> size.name().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(InvalidInputException.quote(name)
                            + " is not a sheet size; use A4, A3, A2, A1, A0 or Letter"));
        }

        private Paper toPaper() {
            return switch (this) {
                case A4 -> new Paper(name(), 210, 297, 0.9);
                case A3 -> new Paper(name(), 297, 420, 1);
                case A2 -> new Paper(name(), 420, 594, 1.2);
                case A1 -> new Paper(name(), 594, 841, 1.5);
                case A0 -> new Paper(name(), 841, 1189, 1.9);
                case LETTER -> new Paper("Letter", 215.9, 279.4, 0.9);
            };
        }
    }

    /** Throws {@link IllegalArgumentException} if {@code plan} has no scale. Call it to fail before a search. */
    public static void requireScale(Plan plan) {
        if (plan.router().grid().cellSize().isEmpty()) {
            throw new IllegalArgumentException(
                    "a PDF sheet is drawn to scale, but the map has no scale; give its cell-size or scale");
        }
    }

    /** @throws IllegalArgumentException if {@code result} is no survey, or {@code plan} has no scale */
    @Override
    public void render(Plan plan, Result result, OutputStream out) throws IOException {
        requireScale(plan);
        if (!(result instanceof SurveyResult survey)) {
            throw new IllegalArgumentException("a PDF sheet shows a survey, but the result is a route or a risk");
        }
        new SheetWriter(new SheetFormatter(plan, survey).createSheet(title), size.toPaper()).write(out);
    }
}
