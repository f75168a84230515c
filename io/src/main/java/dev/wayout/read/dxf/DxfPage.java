package dev.wayout.read.dxf;

import dev.wayout.read.document.CpuTimeLimit;
import dev.wayout.read.document.VectorPage;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.vector.Mark;
import dev.wayout.read.vector.MarkPainter;
import dev.wayout.read.vector.Viewport;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The model space of a drawing. */
record DxfPage(List<Mark> marks, int unitCode, Set<String> offLayers) implements VectorPage {
    private static final double SURVEY_FOOT = 1200.0 / 3937;

    /** The units of $INSUNITS, from the value 1. */
    private static final List<Unit> UNITS = List.of(
            new Unit("inches", 0.0254),
            new Unit("feet", 0.3048),
            new Unit("miles", 1609.344),
            new Unit("millimetres", 1e-3),
            new Unit("centimetres", 1e-2),
            new Unit("metres", 1),
            new Unit("kilometres", 1e3),
            new Unit("microinches", 2.54e-8),
            new Unit("mils", 2.54e-5),
            new Unit("yards", 0.9144),
            new Unit("angstroms", 1e-10),
            new Unit("nanometres", 1e-9),
            new Unit("micrometres", 1e-6),
            new Unit("decimetres", 0.1),
            new Unit("decametres", 10),
            new Unit("hectometres", 100),
            new Unit("gigametres", 1e9),
            new Unit("astronomical units", 1.495978707e11),
            new Unit("light years", 9.4607304725808e15),
            new Unit("parsecs", 3.085677581491367e16),
            new Unit("US survey feet", SURVEY_FOOT),
            new Unit("US survey inches", SURVEY_FOOT / 12),
            new Unit("US survey yards", SURVEY_FOOT * 3),
            new Unit("US survey miles", SURVEY_FOOT * 5280));

    private record Unit(String name, double metres) {}

    static DxfPage open(NamedInput input, byte[] bytes) {
        Drawing drawing = DrawingParser.parseDrawing(input, bytes);
        return new DxfPage(
                BlockCompiler.compileModelSpace(drawing).expandToMarks(),
                drawing.unitCode(),
                drawing.layers().getOffNames());
    }

    @Override
    public Optional<Rectangle2D> paper() {
        return Optional.empty();
    }

    @Override
    public String unitName() {
        return findUnit().map(Unit::name).orElse("drawing units");
    }

    @Override
    public Optional<Double> declaredMetresPerUnit() {
        return findUnit().map(Unit::metres);
    }

    @Override
    public List<String> warnings() {
        return List.of();
    }

    @Override
    public List<Mark> listMarks() {
        return marks;
    }

    @Override
    public void paint(BufferedImage image, Viewport viewport, Predicate<Mark> filter) {
        MarkPainter painter = new MarkPainter(viewport.createGraphics(image));
        for (Mark mark : marks) {
            CpuTimeLimit.checkCancelled();
            if (filter.test(mark)) {
                painter.paint(mark);
            }
        }
    }

    private Optional<Unit> findUnit() {
        return unitCode >= 1 && unitCode <= UNITS.size() ? Optional.of(UNITS.get(unitCode - 1)) : Optional.empty();
    }
}
