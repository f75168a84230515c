package dev.wayout.read.document;

import dev.wayout.read.vector.Mark;
import dev.wayout.read.vector.Viewport;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;

/** A parsed page, measured in the units of its format. Its methods are interruptible, and must not run concurrently. */
public interface VectorPage {
    /** The extent of the paper; empty for a model space, whose Y is the negated row. */
    Optional<Rectangle2D> paper();

    /** The name of a unit, in the plural. */
    String unitName();

    /** The printed length of a unit in metres, if the format defines one. */
    default OptionalDouble paperMetresPerUnit() {
        return OptionalDouble.empty();
    }

    /** The real length of a unit in metres, if the file states one. */
    default Optional<Double> declaredMetresPerUnit() {
        return Optional.empty();
    }

    default int pageCount() {
        return 1;
    }

    /** The layers that the file turns off, but that a rule can turn on. */
    default Set<String> offLayers() {
        return Set.of();
    }

    List<String> warnings();

    /** Returns everything that the page draws, in painting order. */
    List<Mark> listMarks() throws IOException;

    /** Paints the marks that pass {@code filter} on the white {@code image}, with every line at least one pixel wide. */
    void paint(BufferedImage image, Viewport viewport, Predicate<Mark> filter) throws IOException;
}
