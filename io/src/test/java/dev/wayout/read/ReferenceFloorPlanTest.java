package dev.wayout.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wayout.Survey;
import dev.wayout.egress.Finding;
import dev.wayout.model.Cell;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** A real house, drawn in inches although its header says millimetres, and a plot of it. */
@EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
class ReferenceFloorPlanTest {
    private static final double METRES_PER_INCH = 0.0254;

    /** The metres to the front door, by X and Y. */
    private static final Map<Point2D, Double> DISTANCES = Map.of(
            new Point2D.Double(-630, 330), 12.63,
            new Point2D.Double(-630, 10), 11.80,
            new Point2D.Double(30, 330), 10.34,
            new Point2D.Double(-440, 320), 11.32,
            new Point2D.Double(30, -200), 15.77);

    @Test
    void dxfGivesTheReferenceDistances() {
        assertReferenceDistances(
                "floorplan.dxf",
                createDxfSettings().set("cell-size", Double.toString(METRES_PER_INCH)),
                AffineTransform.getScaleInstance(1, -1));
    }

    @Test
    void pdfGivesTheReferenceDistances() {
        double pointsPerInch = (282 - 42) / (58 * 12.0);
        assertReferenceDistances(
                "floorplan.pdf",
                new Settings()
                        .set("drawing", "true")
                        .set("cell-size", Double.toString(METRES_PER_INCH / pointsPerInch))
                        .set("layer", "*=hide")
                        .set("layer", "line*#7f7f00=wall")
                        .set("layer", "line*#ff0000=wall"),
                new AffineTransform(pointsPerInch, 0, 0, -pointsPerInch, 264.4, 157.3));
    }

    @Test
    void unitOfTheHeaderIsAFinding() {
        Plan plan = read("floorplan.dxf", createDxfSettings().set("xy", "true").set("exit", "-262,42:-230,42"));
        assertThat(plan.findings()).hasAtLeastOneElementOfType(Finding.Scale.class);
    }

    private static Settings createDxfSettings() {
        return new Settings()
                .set("layer", "*=hide")
                .set("layer", "*A-WALL=wall")
                .set("layer", "*A-OPENING=wall");
    }

    /** @param toPage maps X and Y to the column and the row */
    private static void assertReferenceDistances(String fileName, Settings settings, AffineTransform toPage) {
        Point2D left = toPage.transform(new Point2D.Double(-262, 42), null);
        Point2D right = toPage.transform(new Point2D.Double(-230, 42), null);
        Plan plan = read(
                fileName,
                settings.set("exit", left.getY() + "," + left.getX() + ":" + right.getY() + "," + right.getX()));
        assertThat(plan.doorsOnMaps()).hasSize(11);
        Survey survey = plan.router().survey(plan.scenario());
        DISTANCES.forEach((point, expected) -> {
            Point2D position = toPage.transform(point, null);
            Cell cell = plan.coordinateSystem().cellAt("", position.getY(), position.getX());
            assertThat(survey.distance(cell.row(), cell.col()))
                    .as("from %s", point)
                    .isCloseTo(expected, withinPercentage(2));
        });
    }

    private static Plan read(String fileName, Settings settings) {
        return Plan.read(Source.of(Path.of(System.getProperty("wayout.data"), "dxf", fileName)), settings);
    }
}
