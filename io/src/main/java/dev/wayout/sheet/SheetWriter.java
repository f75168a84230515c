package dev.wayout.sheet;

import dev.wayout.draw.TextFormats;
import dev.wayout.sheet.canvas.Canvas;
import dev.wayout.sheet.canvas.PdfDocument;
import dev.wayout.sheet.canvas.TextStyle;
import dev.wayout.sheet.canvas.Typesetter;
import dev.wayout.sheet.figure.FloorFigure;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a {@link Sheet} as a PDF: a page for each floor, then pages for the text that does not fit beside the plans. */
public final class SheetWriter {
    private record Page(Optional<FloorFigure> figure, TextColumns text) {}

    private final Sheet sheet;
    private final Typesetter typesetter = new Typesetter();
    private final PlanKey key;
    private final PageLayout layout;
    private final TitleBlock titleBlock;

    public SheetWriter(Sheet sheet, Paper paper) {
        this.sheet = sheet;
        List<FloorFigure> figures =
                sheet.floors().stream().map(Sheet.FloorPage::figure).toList();
        key = new PlanKey(FloorFigure.listLegend(figures), sheet.units(), typesetter);
        Rectangle2D size = new Rectangle2D.Double();
        figures.forEach(
                figure -> size.add(figure.bounds().getWidth(), figure.bounds().getHeight()));
        layout = PageLayout.select(paper, size, key);
        titleBlock = new TitleBlock(sheet, layout, typesetter);
    }

    /** Writes the PDF, and leaves {@code out} open. */
    public void write(OutputStream out) throws IOException {
        List<Page> pages = paginate();
        try (PdfDocument document = new PdfDocument(sheet.title(), typesetter)) {
            for (int i = 0; i < pages.size(); i++) {
                int index = i;
                document.addPage(
                        layout.width(),
                        layout.height(),
                        layout.paper().pointsPerUnit(),
                        canvas -> paintPage(canvas, pages, index));
            }
            document.save(out);
        }
    }

    private List<Page> paginate() {
        BlockSetter setter = new BlockSetter(typesetter, layout.getTextWidth());
        List<TextLine> shared = new ArrayList<>(setter.setBlocks(sheet.blocks()));
        if (titleBlock.abbreviatesTitle()) {
            shared.addAll(setter.setBlocks(
                    List.of(new Sheet.Heading("Full title"), new Sheet.Paragraph("", sheet.title(), false))));
        }
        List<Page> pages = new ArrayList<>();
        // The shared lines overflow on every floor's page, and are continued once.
        Set<TextLine> overflow = new LinkedHashSet<>();
        for (Sheet.FloorPage floor : sheet.floors()) {
            List<TextLine> lines = Stream.concat(shared.stream(), setter.setBlocks(floor.blocks()).stream())
                    .toList();
            pages.add(
                    new Page(Optional.of(floor.figure()), new TextColumns(lines, layout.listColumns(layout.panel()))));
            overflow.addAll(pages.getLast().text.overflow);
        }
        for (List<TextLine> rest = List.copyOf(overflow); !rest.isEmpty(); rest = pages.getLast().text.overflow) {
            pages.add(new Page(Optional.empty(), new TextColumns(rest, layout.listColumns(layout.border()))));
        }
        return pages;
    }

    private void paintPage(Canvas canvas, List<Page> pages, int index) {
        Page page = pages.get(index);
        page.figure.ifPresent(figure -> {
            new PlanView(figure, key, layout.plan(), layout.getUnitsPerMetre()).paint(canvas);
            canvas.stroke(layout.panel(), TextStyle.INK, 0.4);
        });
        int nextIndex = IntStream.range(Math.max(index + 1, sheet.floors().size()), pages.size())
                .filter(later -> page.text.overflow.stream().limit(1).anyMatch(pages.get(later).text::contains))
                .findFirst()
                .orElse(index);
        page.text.paint(canvas, nextIndex + 1);
        titleBlock.paint(
                canvas,
                page.figure.map(figure -> TextFormats.escapeControlCharacters(figure.name())),
                index + 1,
                pages.size());
        canvas.stroke(layout.border(), TextStyle.INK, 1);
    }
}
