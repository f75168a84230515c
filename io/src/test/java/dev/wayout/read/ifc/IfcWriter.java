package dev.wayout.read.ifc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.geometry.Vector3;
import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Writes small IFC4 models. Every method takes metres, and returns a reference such as {@code #12}. */
public final class IfcWriter {
    private static final String BASE64 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$";

    private final List<String> lines = new ArrayList<>();
    private final Map<String, String> references = new HashMap<>();
    private final Map<String, List<String>> productsByStorey = new LinkedHashMap<>();
    private final double metresPerUnit;
    private final String context;
    private final String building;
    private final String site;
    private final String sitePlacement;
    private String storey = "";

    public IfcWriter() {
        this(1, 0, Vector3.ZERO);
    }

    /** All products are turned by {@code degrees} about the origin, and then moved by {@code offset}. */
    IfcWriter(double metresPerUnit, double degrees, Vector3 offset) {
        this.metresPerUnit = metresPerUnit;
        String metre = add("IFCSIUNIT(*,.LENGTHUNIT.,%s,.METRE.)", metresPerUnit == 0.001 ? ".MILLI." : "$");
        String unit = metresPerUnit == 1 || metresPerUnit == 0.001
                ? metre
                : add(
                        "IFCCONVERSIONBASEDUNIT(%s,.LENGTHUNIT.,'FOOT',%s)",
                        add("IFCDIMENSIONALEXPONENTS(1,0,0,0,0,0,0)"),
                        add("IFCMEASUREWITHUNIT(IFCLENGTHMEASURE(%s),%s)", metresPerUnit, metre));
        context = add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,%s,$)", addFrame(0, 0, 0));
        String project = add(
                "IFCPROJECT(%s,$,'Project',$,$,$,$,(%s),%s)",
                createId("project"), context, add("IFCUNITASSIGNMENT((%s))", unit));
        Vector3 xAxis = Vector3.ofAngle(Math.toRadians(degrees));
        sitePlacement = add(
                "IFCLOCALPLACEMENT($,%s)",
                add(
                        "IFCAXIS2PLACEMENT3D(%s,%s,%s)",
                        addPoint(offset.x(), offset.y(), offset.z()),
                        addDirection(0, 0, 1),
                        addDirection(xAxis.x(), xAxis.y(), 0)));
        site = add("IFCSITE(%s,$,'Site',$,$,%s,$,$,.ELEMENT.,$,$,$,$,$)", createId("site"), sitePlacement);
        building =
                add("IFCBUILDING(%s,$,'Building',$,$,%s,$,$,.ELEMENT.,$,$,$)", createId("building"), addPlacement(0));
        addParts(project, site);
        addParts(site, building);
    }

    /** Returns the GlobalId of the product {@code name}. */
    static String computeId(String name) {
        long bits = UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).getLeastSignificantBits();
        return new SplittableRandom(bits)
                .ints(21, 0, 62)
                .mapToObj(digit -> BASE64.substring(digit, digit + 1))
                .collect(Collectors.joining("", "1", ""));
    }

    /** Adds an instance, unless there is an equal one. */
    @SuppressWarnings("AnnotateFormatMethod") // Callers compose their formats.
    String add(String format, Object... arguments) {
        return references.computeIfAbsent(String.format(Locale.ROOT, format, arguments), this::append);
    }

    /** Later products belong to this storey. Their coordinates are still those of the building. */
    String addStorey(String name, double z) {
        storey = add(
                "IFCBUILDINGSTOREY(%s,$,'%s',$,$,%s,$,$,.ELEMENT.,%s)",
                createId(name), name, addPlacement(z), formatLengths(z));
        addParts(building, storey);
        return storey;
    }

    /** Adds an element of the class {@code type}, whose body has these {@code items}. */
    String addElement(String type, String name, String... items) {
        return addProduct(type, name, items.length == 0 ? "$" : addShape("Body", items), "$,$");
    }

    /** {@code attributes} are those after the shape. */
    String addProduct(String type, String name, String shape, String attributes) {
        String product = addPart(type, name, shape, attributes);
        productsByStorey.computeIfAbsent(storey, _ -> new ArrayList<>()).add(product);
        return product;
    }

    /** Adds a product that no storey contains. */
    String addPart(String type, String name, String shape, String attributes) {
        return add("%s(%s,$,'%s',$,$,%s,%s,%s)", type, createId(name), name, addPlacement(0), shape, attributes);
    }

    void addParts(String whole, String... parts) {
        add("IFCRELAGGREGATES(%s,$,$,$,%s,(%s))", createId(whole + parts[0]), whole, String.join(",", parts));
    }

    void addSpace(String name, String label, String item) {
        addSpaceWithShape(name, label, addShape("Body", item));
    }

    void addSpaceWithShape(String name, String label, String shape) {
        addParts(storey, addPart("IFCSPACE", name, shape, "'" + label + "',.ELEMENT.,.INTERNAL.,$"));
    }

    String addOpening(String host, String item) {
        String opening =
                addPart("IFCOPENINGELEMENT", "Opening " + item.substring(1), addShape("Body", item), "$,.OPENING.");
        add("IFCRELVOIDSELEMENT(%s,$,$,$,%s,%s)", createId(host + opening), host, opening);
        return opening;
    }

    /** Adds a door or a window that fills an opening of the same shape in {@code host}. */
    String addFiller(String type, String name, String host, double width, String item) {
        String filler = addProduct(type, name, addShape("Body", item), "$,$," + formatLengths(width) + ",$,$,$");
        add("IFCRELFILLSELEMENT(%s,$,$,$,%s,%s)", createId(filler), addOpening(host, item), filler);
        return filler;
    }

    void markExternal(String door) {
        String properties = add(
                "IFCPROPERTYSET(%s,$,'Pset_DoorCommon',$,(%s))",
                createId("properties"), add("IFCPROPERTYSINGLEVALUE('IsExternal',$,IFCBOOLEAN(.T.),$)"));
        add("IFCRELDEFINESBYPROPERTIES(%s,$,$,$,(%s),%s)", createId("properties" + door), door, properties);
    }

    String addShape(String identifier, String... items) {
        return append("IFCPRODUCTDEFINITIONSHAPE($,$,(" + addRepresentation(identifier, items) + "))");
    }

    String addRepresentation(String identifier, String... items) {
        return append(String.format(
                Locale.ROOT,
                "IFCSHAPEREPRESENTATION(%s,'%s','SweptSolid',(%s))",
                context,
                identifier,
                String.join(",", items)));
    }

    String addBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return addExtrusion(
                add("IFCRECTANGLEPROFILEDEF(.AREA.,$,$,%s)", formatLengths(maxX - minX, maxY - minY)),
                addFrame((minX + maxX) / 2, (minY + maxY) / 2, minZ),
                maxZ - minZ);
    }

    String addExtrusion(String profile, String frame, double depth) {
        return add("IFCEXTRUDEDAREASOLID(%s,%s,%s,%s)", profile, frame, addDirection(0, 0, 1), formatLengths(depth));
    }

    /** Extrudes a section of X and Z pairs from {@code minY} to {@code maxY}. */
    String addPrism(double minY, double maxY, double... section) {
        return addExtrusion(
                add("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,%s)", addPolygon(section)),
                add(
                        "IFCAXIS2PLACEMENT3D(%s,%s,%s)",
                        addPoint(0, maxY, 0), addDirection(0, -1, 0), addDirection(1, 0, 0)),
                maxY - minY);
    }

    /** A solid flight whose first riser is at {@code x}. It rises towards lower X if {@code going} is negative. */
    String addFlight(double x, double minY, double maxY, double z, int treadCount, double rise, double going) {
        DoubleStream treads = IntStream.range(0, treadCount)
                .boxed()
                .flatMapToDouble(tread -> DoubleStream.of(
                        x + tread * going, z + (tread + 1) * rise, x + (tread + 1) * going, z + (tread + 1) * rise));
        return addPrism(
                minY,
                maxY,
                DoubleStream.concat(
                                treads,
                                DoubleStream.of(
                                        x + treadCount * going, z + (treadCount - 1) * rise, x + going, z, x, z))
                        .toArray());
    }

    /** A closed polyline through X and Y pairs. */
    String addPolygon(double... coordinates) {
        return add(
                "IFCPOLYLINE((%s))",
                IntStream.rangeClosed(0, coordinates.length / 2)
                        .mapToObj(index -> addPoint(
                                coordinates[2 * index % coordinates.length],
                                coordinates[(2 * index + 1) % coordinates.length]))
                        .collect(Collectors.joining(",")));
    }

    String addFrame(double x, double y, double z) {
        return add("IFCAXIS2PLACEMENT3D(%s,$,$)", addPoint(x, y, z));
    }

    String addPoint(double... coordinates) {
        return add("IFCCARTESIANPOINT((%s))", formatLengths(coordinates));
    }

    String addDirection(double... ratios) {
        return add("IFCDIRECTION((%s))", formatReals(DoubleStream.of(ratios)));
    }

    String formatLengths(double... metres) {
        return formatReals(DoubleStream.of(metres).map(length -> length / metresPerUnit));
    }

    public String toText() {
        productsByStorey.forEach((container, products) -> add(
                "IFCRELCONTAINEDINSPATIALSTRUCTURE(%s,$,$,$,(%s),%s)",
                createId("contents" + container + products.size()), String.join(",", products), container));
        return """
                ISO-10303-21;
                HEADER;
                FILE_DESCRIPTION(('ViewDefinition [DesignTransferView]'),'2;1');
                FILE_NAME('','2027-01-09T00:00:00',(''),(''),'Wayout','Wayout','');
                FILE_SCHEMA(('IFC4'));
                ENDSEC;
                DATA;
                %s
                ENDSEC;
                END-ISO-10303-21;
                """.formatted(String.join("\n", lines));
    }

    /** {@code options} alternates between names and values. */
    Plan read(String... options) {
        return read(toText().getBytes(UTF_8), options);
    }

    static Plan read(byte[] bytes, String... options) {
        Settings settings = new Settings().set("xy", "true").set("limit", "45");
        for (int index = 0; index < options.length; index += 2) {
            settings.set(options[index], options[index + 1]);
        }
        return Plan.read(Source.of(new ByteArrayInputStream(bytes), "model.ifc"), settings);
    }

    private String addPlacement(double z) {
        return append("IFCLOCALPLACEMENT(" + sitePlacement + "," + addFrame(0, 0, z) + ")");
    }

    private String append(String instance) {
        lines.add("#" + (lines.size() + 1) + "=" + instance + ";");
        return "#" + lines.size();
    }

    private static String createId(String name) {
        return "'" + computeId(name) + "'";
    }

    private static String formatReals(DoubleStream values) {
        return values.mapToObj(value -> BigDecimal.valueOf(value)
                        .setScale(9, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString())
                .map(text -> text.contains(".") ? text : text + ".")
                .collect(Collectors.joining(","));
    }
}
