package dev.wayout.sheet;

import dev.wayout.read.UnitFormat;
import dev.wayout.sheet.figure.FloorFigure;
import java.time.LocalDate;
import java.util.List;

/**
 * The content of a sheet, before it is laid out.
 *
 * @param blocks the text beside every plan
 */
public record Sheet(
        String title, LocalDate date, Status status, UnitFormat units, List<Block> blocks, List<FloorPage> floors) {
    /** The verdict in the title block. */
    public enum Status {
        PASSED,
        FAILED,
        NOT_CHECKED
    }

    /** A plan, and the text that follows {@link Sheet#blocks} on its page alone. */
    public record FloorPage(FloorFigure figure, List<Block> blocks) {}

    public sealed interface Block {}

    public record Heading(String text) implements Block {}

    /** {@code number} hangs in the margin, and may be empty. */
    public record Paragraph(String number, String text, boolean isFailure) implements Block {}

    public record Table(String title, List<String> headings, List<Row> rows) implements Block {}

    public record Row(List<String> cells, boolean isFailure) {}
}
