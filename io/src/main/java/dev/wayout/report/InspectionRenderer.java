package dev.wayout.report;

import static dev.wayout.draw.TextFormats.formatNumber;

import dev.wayout.output.JsonObject;
import dev.wayout.read.Inspection;
import dev.wayout.read.layer.Layer;
import dev.wayout.read.layer.MapInfo;
import dev.wayout.report.format.LayerAdvice;
import dev.wayout.report.format.ReportContext;
import dev.wayout.report.format.TextDocument;
import dev.wayout.report.format.TextDocument.Style;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;

/** Renders an {@link Inspection} as text or as JSON. */
public final class InspectionRenderer {
    private InspectionRenderer() {}

    /** Returns the text for a terminal, without line terminators. */
    public static List<String> renderLines(Inspection inspection) {
        TextDocument document = new TextDocument();
        for (Inspection.FloorInfo floor : inspection.floors()) {
            MapInfo map = floor.map();
            document.addParagraph(
                    document.blocks.isEmpty() ? Style.LINE : Style.SECTION,
                    (floor.name().isEmpty() ? "" : "Floor " + floor.name() + ", from ") + floor.fileName() + ": "
                            + (map.storeys().isEmpty()
                                    ? ReportContext.formatCount(map.pageCount(), "page")
                                    : ReportContext.formatCount(map.storeys().size(), "floor"))
                            + ", in " + map.units() + ".");
            document.addLine(formatExtent(map));
            document.addTable("", map.storeys())
                    .addColumn("Floor", MapInfo.StoreyInfo::name)
                    .addColumn("Elevation", storey -> formatNumber(storey.elevation()) + " m")
                    .addColumn("Doors", storey -> Integer.toString(storey.doorCount()))
                    .addColumn("Exits", storey -> Integer.toString(storey.exitCount()));
            document.addTable("", map.layers())
                    .addColumn("Layer", Layer::name)
                    .addColumn("Count", layer -> Integer.toString(layer.count()))
                    .addColumn("Role", layer -> layer.role().key())
                    .addColumnIf(
                            map.layers().stream()
                                    .anyMatch(layer -> !layer.description().isEmpty()),
                            "Note",
                            Layer::description);
            if (map.layers().isEmpty()) {
                document.addLine("This format has no layers.");
            }
            LayerAdvice.suggestWalls(map.layers()).ifPresent(advice -> {
                document.addLine("");
                document.addParagraph(Style.PROSE, advice + " --picture draws each layer.");
            });
        }
        return TextRenderer.layOutDocument(document);
    }

    /** Writes one JSON object. Its {@code pages} and {@code units} are those of the first floor. */
    public static void writeJson(Inspection inspection, OutputStream out) throws IOException {
        MapInfo first = inspection.floors().getFirst().map();
        Stream<JsonObject> layers = inspection.floors().stream()
                .flatMap(floor -> floor.map().layers().stream()
                        .map(layer -> JsonObject.of("name", layer.name())
                                .add("count", layer.count())
                                .add("role", layer.role().key())
                                .add("suggestedRole", layer.suggestedRole().key())
                                .addIf(!floor.name().isEmpty(), "floor", floor.name())));
        JsonObject.of("pages", first.pageCount())
                .add("units", first.units())
                .add("floors", inspection.floors().stream().flatMap(InspectionRenderer::describeStoreys))
                .add("layers", layers)
                .writeTo(out);
    }

    private static Stream<JsonObject> describeStoreys(Inspection.FloorInfo floor) {
        return floor.map().storeys().isEmpty()
                ? Stream.of(describeFloor(floor.name(), floor))
                : floor.map().storeys().stream()
                        .map(storey -> describeFloor(storey.name(), floor).add("elevation", storey.elevation()));
    }

    private static JsonObject describeFloor(String name, Inspection.FloorInfo floor) {
        Rectangle2D bounds = floor.map().bounds();
        return JsonObject.of("name", name)
                .add("file", floor.fileName())
                .add("pages", floor.map().pageCount())
                .add("units", floor.map().units())
                .add("metresPerUnit", floor.map().metresPerUnit())
                .add("width", bounds.getWidth())
                .add("height", bounds.getHeight());
    }

    private static String formatExtent(MapInfo map) {
        Rectangle2D bounds = map.bounds();
        String extent = map.isYUp()
                ? "X is from " + formatNumber(bounds.getMinX()) + " to " + formatNumber(bounds.getMaxX())
                        + ", and Y from " + formatNumber(-bounds.getMaxY()) + " to " + formatNumber(-bounds.getMinY())
                : "It is " + formatNumber(bounds.getWidth()) + " wide and " + formatNumber(bounds.getHeight())
                        + " high";
        return extent
                + map.metresPerUnit()
                        .map(unit -> ": " + formatNumber(bounds.getWidth() * unit) + " by "
                                + formatNumber(bounds.getHeight() * unit) + " m.")
                        .orElse(", and has no scale.");
    }
}
