package dev.wayout.read.document;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.MapInfo;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import dev.wayout.read.vector.MarkLayers;
import dev.wayout.read.vector.Viewport;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/**
 * Reads one page of a vector document as marks on layers, and rasterizes it by their roles. Parsing and rendering run in a separate thread with a CPU time
 * limit, and load their libraries only on first use.
 */
public abstract class VectorDocumentReader implements MapReader {
    public static final int MAX_BYTES = 1 << 27;
    private static final Duration CPU_LIMIT = Duration.ofSeconds(30);
    private final String format;

    /** @param format the name of the format in error messages */
    protected VectorDocumentReader(String format) {
        this.format = format;
    }

    /** Parses the page with the 1-based number {@code page}, or the first page. */
    protected abstract VectorPage openPage(NamedInput input, byte[] bytes, Optional<Integer> page) throws IOException;

    private record OpenedPage(VectorPage page, MarkLayers layers) {}

    @Override
    public final ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        return rasterize(content.input, open(content, options), options);
    }

    @Override
    public final MapInfo inspect(OpenedInput content, ReadOptions options) throws IOException {
        OpenedPage opened = open(content, options);
        VectorPage page = opened.page;
        Rectangle2D bounds =
                page.paper().orElseGet(() -> MarkLayers.computeBounds(opened.layers.select(opened.layers::isShown)));
        List<Layer> layers = PageRasterizer.isScan(opened.layers)
                ? rasterize(content.input, opened, options.forRaster(false, true))
                        .listLayers()
                : opened.layers.listLayers();
        return new MapInfo(
                page.pageCount(),
                page.unitName(),
                options.metresPerUnit(page.paperMetresPerUnit()).or(page::declaredMetresPerUnit),
                bounds,
                page.paper().isEmpty(),
                layers,
                List.of(),
                width -> paintPage(content.input, opened, Viewport.of(bounds, width / bounds.getWidth())));
    }

    private OpenedPage open(OpenedInput content, ReadOptions options) throws IOException {
        byte[] bytes = content.bytes().readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw content.input.error("too large; the limit for this format is " + (MAX_BYTES >> 20) + " MiB");
        }
        return callWithCpuLimit(content.input, () -> {
            VectorPage page = openPage(content.input, bytes, options.page());
            return new OpenedPage(page, new MarkLayers(page.listMarks(), options.layerRules(), page.offLayers()));
        });
    }

    private ParsedMap rasterize(NamedInput input, OpenedPage opened, ReadOptions options) {
        return callWithCpuLimit(input, () -> new PageRasterizer(input, opened.page, opened.layers, options))
                .toMap(viewport -> paintPage(input, opened, viewport));
    }

    private BufferedImage paintPage(NamedInput input, OpenedPage opened, Viewport viewport) {
        return callWithCpuLimit(input, () -> {
            BufferedImage image = viewport.createImage();
            opened.page.paint(image, viewport, opened.layers::isShown);
            return image;
        });
    }

    private <T> T callWithCpuLimit(NamedInput input, Callable<T> task) {
        try {
            return CpuTimeLimit.callWithin(CPU_LIMIT, task);
        } catch (TimeoutException _) {
            throw input.error("it takes over " + CPU_LIMIT.toSeconds()
                    + " s of CPU time to draw; export the floor alone, or as a PNG");
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw input.error("the reading was interrupted");
        } catch (ExecutionException e) {
            throw switch (e.getCause()) {
                case InvalidInputException invalid -> invalid;
                case UnsupportedContentException unsupported -> input.error(unsupported.describeProblem(format));
                case StackOverflowError _ ->
                    input.error(
                            "this " + format + " has a circular reference, or is nested too deeply; export it again");
                case OutOfMemoryError outOfMemory -> throw outOfMemory;
                case null, default ->
                    input.error("this " + format
                            + " is damaged, or cannot be rendered completely; export it again, or as a PNG");
            };
        }
    }
}
