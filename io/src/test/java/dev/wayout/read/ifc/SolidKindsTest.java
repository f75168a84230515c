package dev.wayout.read.ifc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.wayout.model.Cell;
import dev.wayout.read.CoordinateSystem;
import dev.wayout.read.Plan;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of solid stands in a room, and must obstruct exactly its expected outline. */
class SolidKindsTest {
    private static final Shape SQUARE = new Rectangle2D.Double(4, 2, 2, 2);
    private static final Shape DISC = new Ellipse2D.Double(4, 2, 2, 2);
    private static final Shape HALF_DISC = new Arc2D.Double(4, 2, 2, 2, 180, 180, Arc2D.CHORD);

    /** The corners of the box over {@link #SQUARE}, and its faces as their indices from 1. */
    private static final double[][] CORNERS = {
        {4, 2, 0}, {6, 2, 0}, {6, 4, 0}, {4, 4, 0}, {4, 2, 2}, {6, 2, 2}, {6, 4, 2}, {4, 4, 2}
    };

    private static final int[][] FACES = {
        {4, 3, 2, 1}, {5, 6, 7, 8}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 4, 8, 7}, {4, 1, 5, 8}
    };

    static Stream<Arguments> listSolids() {
        return Stream.of(
                describe("rectangle", SQUARE, model -> model.addBox(4, 2, 0, 6, 4, 2)),
                describe("circle", DISC, model -> extrude(model, "IFCCIRCLEPROFILEDEF(.AREA.,$,$,1.)")),
                describe(
                        "ellipse",
                        new Ellipse2D.Double(3, 2, 4, 2),
                        model -> extrude(model, "IFCELLIPSEPROFILEDEF(.AREA.,$,$,2.,1.)")),
                describe(
                        "steel section",
                        new Rectangle2D.Double(4.5, 2, 1, 2),
                        model -> extrude(model, "IFCUSHAPEPROFILEDEF(.AREA.,$,$,2.,1.,0.1,0.1,$,$,$)")),
                describe(
                        "trapezium",
                        createPolygon(4, 2, 6, 2, 5, 4, 4, 4),
                        model -> extrude(model, "IFCTRAPEZIUMPROFILEDEF(.AREA.,$,$,2.,1.,2.,0.)")),
                describe(
                        "mirrored profile",
                        createPolygon(6, 2, 4, 2, 5, 4, 6, 4),
                        model -> extrude(
                                model,
                                "IFCMIRROREDPROFILEDEF(.AREA.,$,"
                                        + model.add("IFCTRAPEZIUMPROFILEDEF(.AREA.,$,$,2.,1.,2.,0.)") + ",*,$)")),
                describe(
                        "centre line",
                        new Rectangle2D.Double(4, 2.5, 2, 1),
                        model -> extrude(
                                model,
                                "IFCCENTERLINEPROFILEDEF(.AREA.,$,"
                                        + model.add("IFCPOLYLINE((%s,%s))", model.addPoint(-1, 0), model.addPoint(1, 0))
                                        + ",1.)")),
                describe(
                        "curve with a void",
                        subtract(SQUARE, new Rectangle2D.Double(4.4, 2.4, 1.2, 1.2)),
                        model -> extrude(
                                model,
                                "IFCARBITRARYPROFILEDEFWITHVOIDS(.AREA.,$,"
                                        + model.addPolygon(-1, -1, 1, -1, 1, 1, -1, 1) + ",("
                                        + model.addPolygon(-0.6, -0.6, 0.6, -0.6, 0.6, 0.6, -0.6, 0.6) + "))")),
                describe(
                        "indexed arc",
                        HALF_DISC,
                        model -> extrudeCurve(
                                model,
                                model.add(
                                        "IFCINDEXEDPOLYCURVE(%s,(IFCARCINDEX((1,2,3)),IFCLINEINDEX((3,1))),.F.)",
                                        model.add("IFCCARTESIANPOINTLIST2D(((1.,0.),(0.,1.),(-1.,0.)))")))),
                describe(
                        "arc trimmed by angles",
                        HALF_DISC,
                        model -> extrudeArc(
                                model, "(IFCPARAMETERVALUE(0.)),(IFCPARAMETERVALUE(3.14159265)),.T.,.PARAMETER.")),
                describe(
                        "clockwise arc trimmed by points",
                        HALF_DISC,
                        model -> extrudeArc(
                                model,
                                "(" + model.addPoint(-1, 0) + "),(" + model.addPoint(1, 0) + "),.F.,.CARTESIAN.")),
                describe(
                        "rational spline",
                        HALF_DISC,
                        model -> extrudeCurve(
                                model,
                                model.add(
                                        "IFCRATIONALBSPLINECURVEWITHKNOTS(2,(%s,%s,%s,%s,%s),.UNSPECIFIED.,.F.,.F.,(3,2,3),(0.,1.,2.),.UNSPECIFIED.,(1.,0.70711,1.,0.70711,1.))",
                                        model.addPoint(1, 0),
                                        model.addPoint(1, 1),
                                        model.addPoint(0, 1),
                                        model.addPoint(-1, 1),
                                        model.addPoint(-1, 0)))),
                describe(
                        "slanted extrusion",
                        new Rectangle2D.Double(4.3, 2, 3.5, 2),
                        model -> model.add(
                                "IFCEXTRUDEDAREASOLID(%s,%s,%s,3.)",
                                model.add("IFCRECTANGLEPROFILEDEF(.AREA.,$,$,2.,2.)"),
                                model.addFrame(5, 3, 0),
                                model.addDirection(1, 0, 1))),
                describe(
                        "tapered extrusion",
                        new Rectangle2D.Double(4.05, 2.05, 1.9, 1.9),
                        model -> model.add(
                                "IFCEXTRUDEDAREASOLIDTAPERED(%s,%s,%s,2.,%s)",
                                model.add("IFCRECTANGLEPROFILEDEF(.AREA.,$,$,1.,1.)"),
                                model.addFrame(5, 3, 0),
                                model.addDirection(0, 0, 1),
                                model.add("IFCRECTANGLEPROFILEDEF(.AREA.,$,$,2.,2.)"))),
                describe(
                        "revolution",
                        HALF_DISC,
                        model -> model.add(
                                "IFCREVOLVEDAREASOLID(%s,%s,%s,3.14159265)",
                                model.add(
                                        "IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,%s)",
                                        model.addPolygon(0, 0, 1, 0, 1, 2, 0, 2)),
                                model.add(
                                        "IFCAXIS2PLACEMENT3D(%s,%s,%s)",
                                        model.addPoint(5, 3, 0),
                                        model.addDirection(0, -1, 0),
                                        model.addDirection(1, 0, 0)),
                                model.add(
                                        "IFCAXIS1PLACEMENT(%s,%s)",
                                        model.addPoint(0, 0, 0), model.addDirection(0, 1, 0)))),
                describe(
                        "swept disk",
                        new Rectangle2D.Double(4, 2.7, 2, 0.6),
                        model -> model.add(
                                "IFCSWEPTDISKSOLID(%s,0.3,$,$,$)",
                                model.add("IFCPOLYLINE((%s,%s))", model.addPoint(4, 3, 1), model.addPoint(6, 3, 1)))),
                describe(
                        "faceted solid",
                        SQUARE,
                        model -> model.add("IFCFACETEDBREP(%s)", addShell(model, "IFCCLOSEDSHELL", 0))),
                describe(
                        "shell-based surface model",
                        SQUARE,
                        model -> model.add("IFCSHELLBASEDSURFACEMODEL((%s))", addShell(model, "IFCCLOSEDSHELL", 0))),
                describe(
                        "open face-based surface model",
                        subtract(SQUARE, new Rectangle2D.Double(4.001, 2.001, 1.998, 1.998)),
                        model ->
                                model.add("IFCFACEBASEDSURFACEMODEL((%s))", addShell(model, "IFCCONNECTEDFACESET", 2))),
                describe("advanced solid", DISC, SolidKindsTest::addAdvancedCylinder),
                describe(
                        "triangulated face set",
                        SQUARE,
                        model -> model.add(
                                "IFCTRIANGULATEDFACESET(%s,$,.T.,(%s),$)",
                                addPointList(model),
                                Stream.of(FACES)
                                        .map(face -> "(%d,%d,%d),(%d,%d,%d)"
                                                .formatted(face[0], face[1], face[2], face[0], face[2], face[3]))
                                        .collect(Collectors.joining(",")))),
                describe(
                        "polygonal face set",
                        SQUARE,
                        model -> model.add(
                                "IFCPOLYGONALFACESET(%s,.T.,(%s),$)",
                                addPointList(model),
                                Stream.of(FACES)
                                        .map(face -> model.add(
                                                "IFCINDEXEDPOLYGONALFACE((%d,%d,%d,%d))",
                                                face[0], face[1], face[2], face[3]))
                                        .collect(Collectors.joining(",")))),
                describe(
                        "block",
                        SQUARE,
                        model -> model.add(
                                "IFCCSGSOLID(%s)", model.add("IFCBLOCK(%s,2.,2.,2.)", model.addFrame(4, 2, 0)))),
                describe(
                        "mapped, turned and scaled item",
                        new Rectangle2D.Double(4, 3, 1, 2),
                        model -> addMappedBox(model, model.addDirection(0, 1, 0) + ",$")),
                describe(
                        "mirrored item",
                        new Rectangle2D.Double(5, 2, 2, 1),
                        model -> addMappedBox(model, model.addDirection(1, 0, 0) + "," + model.addDirection(0, -1, 0))),
                describe(
                        "difference",
                        subtract(SQUARE, new Rectangle2D.Double(5, 3, 1, 1)),
                        model -> model.add(
                                "IFCBOOLEANRESULT(.DIFFERENCE.,%s,%s)",
                                model.addBox(4, 2, 0, 6, 4, 2), model.addBox(5, 3, 0, 6, 4, 2))),
                describe(
                        "intersection",
                        SQUARE,
                        model -> model.add(
                                "IFCBOOLEANRESULT(.INTERSECTION.,%s,%s)",
                                model.addBox(3, 2, 0, 6, 4, 2), model.addBox(4, 1, 0, 7, 5, 2))),
                describe(
                        "vertical half-space",
                        new Rectangle2D.Double(5, 2, 1, 2),
                        model -> clipBox(model, "IFCHALFSPACESOLID(%s,.T.)", 1, 0)),
                describe(
                        "sloping half-space",
                        new Rectangle2D.Double(4, 2, 0.7, 2),
                        model -> clipBox(model, "IFCHALFSPACESOLID(%s,.F.)", 1, 1)),
                describe(
                        "bounded half-space",
                        subtract(SQUARE, new Rectangle2D.Double(4, 2, 1, 1)),
                        model -> clipBox(
                                model,
                                "IFCPOLYGONALBOUNDEDHALFSPACE(%s,.F.," + model.addFrame(4, 2, 0) + ","
                                        + model.addPolygon(0, 0, 1, 0, 1, 1, 0, 1) + ")",
                                0,
                                1)));
    }

    @ParameterizedTest
    @MethodSource("listSolids")
    void obstructsItsOutline(Shape expected, Function<IfcWriter, String> addItem) {
        TestBuilding building = new TestBuilding().addRoof(3);
        building.model.addElement("IFCCOLUMN", "Solid", addItem.apply(building.model));
        Plan plan = building.model.read();
        assertThat(plan.findings()).isEmpty();
        BufferedImage image =
                plan.sourceImage(plan.router().grid().floors().getFirst()).orElseThrow();
        int blockedCount = 0;
        for (int row = 0; row < image.getHeight(); row++) {
            for (int col = 0; col < image.getWidth(); col++) {
                CoordinateSystem.Point point = plan.coordinateSystem().centreOf(new Cell(row, col));
                Rectangle2D around = new Rectangle2D.Double(point.x() - 0.07, point.y() - 0.07, 0.14, 0.14);
                if (new Rectangle2D.Double(1, 0.5, 8, 5).contains(around)) {
                    boolean isBlocked = (image.getRGB(col, row) & 0xFF) < 128;
                    blockedCount += isBlocked ? 1 : 0;
                    assertThat(isBlocked ? expected.intersects(around) : !expected.contains(around))
                            .as("blocked: %s at %s", isBlocked, point)
                            .isTrue();
                }
            }
        }
        assertThat(blockedCount).isGreaterThan(150);
    }

    private static Arguments describe(String name, Shape expected, Function<IfcWriter, String> addItem) {
        return argumentSet(name, expected, addItem);
    }

    private static String extrude(IfcWriter model, String profile) {
        return model.addExtrusion(model.add(profile), model.addFrame(5, 3, 0), 2);
    }

    private static String extrudeCurve(IfcWriter model, String curve) {
        return extrude(model, "IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$," + curve + ")");
    }

    private static String extrudeArc(IfcWriter model, String trims) {
        String arc = model.add(
                "IFCTRIMMEDCURVE(%s,%s)",
                model.add("IFCCIRCLE(%s,1.)", model.add("IFCAXIS2PLACEMENT2D(%s,$)", model.addPoint(0, 0))), trims);
        return extrudeCurve(
                model,
                model.add(
                        "IFCCOMPOSITECURVE((%s),.F.)",
                        model.add("IFCCOMPOSITECURVESEGMENT(.CONTINUOUS.,.T.,%s)", arc)));
    }

    private static String addShell(IfcWriter model, String type, int skippedFaceCount) {
        return model.add(
                "%s((%s))",
                type,
                Stream.of(FACES)
                        .skip(skippedFaceCount)
                        .map(face -> IntStream.of(face)
                                .mapToObj(corner -> model.addPoint(CORNERS[corner - 1]))
                                .collect(Collectors.joining(",")))
                        .map(points -> model.add(
                                "IFCFACE((%s))",
                                model.add("IFCFACEOUTERBOUND(%s,.T.)", model.add("IFCPOLYLOOP((%s))", points))))
                        .collect(Collectors.joining(",")));
    }

    private static String addPointList(IfcWriter model) {
        return model.add(
                "IFCCARTESIANPOINTLIST3D((%s))",
                Stream.of(CORNERS)
                        .map(corner -> "(" + model.formatLengths(corner) + ")")
                        .collect(Collectors.joining(",")));
    }

    /** Two caps, and two curved faces that meet at X 4 and 6. */
    private static String addAdvancedCylinder(IfcWriter model) {
        BiFunction<Integer, Integer, String> vertex =
                (x, z) -> model.add("IFCVERTEXPOINT(%s)", model.addPoint(x, 3, z));
        BiFunction<Integer, Integer, String> arc = (x, z) -> model.add(
                "IFCEDGECURVE(%s,%s,%s,.T.)",
                vertex.apply(x, z), vertex.apply(10 - x, z), model.add("IFCCIRCLE(%s,1.)", model.addFrame(5, 3, z)));
        Function<Integer, String> seam = x -> model.add("IFCEDGE(%s,%s)", vertex.apply(x, 0), vertex.apply(x, 2));
        BiFunction<String, List<String>, String> face = (surface, edges) -> model.add(
                "IFCADVANCEDFACE((%s),%s,.T.)",
                model.add(
                        "IFCFACEOUTERBOUND(%s,.T.)",
                        model.add(
                                "IFCEDGELOOP((%s))",
                                edges.stream()
                                        .map(edge -> model.add("IFCORIENTEDEDGE(*,*,%s)", edge))
                                        .collect(Collectors.joining(",")))),
                surface);
        Stream<String> caps = Stream.of(0, 2)
                .map(z -> face.apply(
                        model.add("IFCPLANE(%s)", model.addFrame(5, 3, z)),
                        List.of(arc.apply(4, z) + ",.T.", arc.apply(6, z) + ",.T.")));
        Stream<String> sides = Stream.of(4, 6)
                .map(x -> face.apply(
                        model.add("IFCCYLINDRICALSURFACE(%s,1.)", model.addFrame(5, 3, 0)),
                        List.of(
                                arc.apply(x, 0) + ",.T.",
                                seam.apply(10 - x) + ",.T.",
                                arc.apply(x, 2) + ",.F.",
                                seam.apply(x) + ",.F.")));
        return model.add(
                "IFCADVANCEDBREP(%s)",
                model.add("IFCCLOSEDSHELL((%s))", Stream.concat(caps, sides).collect(Collectors.joining(","))));
    }

    private static String addMappedBox(IfcWriter model, String axes) {
        return model.add(
                "IFCMAPPEDITEM(%s,%s)",
                model.add(
                        "IFCREPRESENTATIONMAP(%s,%s)",
                        model.addFrame(0, 0, 0), model.addRepresentation("Body", model.addBox(0, 0, 0, 1, 0.5, 1))),
                model.add("IFCCARTESIANTRANSFORMATIONOPERATOR3D(%s,%s,2.,$)", axes, model.addPoint(5, 3, 0)));
    }

    /** Clips by a plane through (5, 3, 0). */
    private static String clipBox(IfcWriter model, String halfSpace, double normalX, double normalZ) {
        String plane = model.add(
                "IFCPLANE(%s)",
                model.add(
                        "IFCAXIS2PLACEMENT3D(%s,%s,%s)",
                        model.addPoint(5, 3, 0), model.addDirection(normalX, 0, normalZ), model.addDirection(0, 1, 0)));
        return model.add(
                "IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,%s,%s)",
                model.addBox(4, 2, 0, 6, 4, 2), model.add(halfSpace, plane));
    }

    private static Shape createPolygon(double... coordinates) {
        Path2D path = new Path2D.Double();
        path.moveTo(coordinates[0], coordinates[1]);
        for (int index = 2; index < coordinates.length; index += 2) {
            path.lineTo(coordinates[index], coordinates[index + 1]);
        }
        return path;
    }

    private static Shape subtract(Shape shape, Shape hole) {
        Area area = new Area(shape);
        area.subtract(new Area(hole));
        return area;
    }
}
