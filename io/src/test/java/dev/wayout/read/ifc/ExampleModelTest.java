package dev.wayout.read.ifc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The source of {@code examples/workshop.ifc}. {@code -Dwayout.golden.update=true} rewrites that file. */
public class ExampleModelTest {
    private static final Path FILE = Path.of("../examples/workshop.ifc");

    /** Two storeys of 18 by 10 m, with a hall and its stair at the west end, and a balcony at the east end. */
    public static IfcWriter createModel() {
        IfcWriter model = new IfcWriter();
        model.addStorey("Ground", 0);
        model.addElement("IFCSLAB", "Ground slab", model.addBox(-0.3, -0.3, -0.2, 18.3, 10.3, 0));
        addWalls(model, "Ground", 0);
        model.addElement("IFCSTAIR", "Main stair", model.addFlight(1.5, 8.8, 10, 0, 16, 3.0 / 17, 0.26));
        model.addElement(
                "IFCFURNITURE",
                "Benches",
                model.addBox(9.5, 2, 0, 14, 3, 0.9),
                model.addBox(9.5, 6.5, 0, 14, 7.5, 0.9));
        model.addSpace("G1", "Hall", model.addBox(0, 4.1, 0, 7.5, 10, 2.8));
        model.addSpace("G2", "Office", model.addBox(0, 0, 0, 7.5, 4, 2.8));
        model.addSpace("G3", "Workshop", model.addBox(7.6, 0, 0, 18, 10, 2.8));
        model.addStorey("First", 3);
        model.addOpening(
                model.addElement("IFCSLAB", "First slab", model.addBox(-0.3, -0.3, 2.8, 18.3, 10.3, 3)),
                model.addBox(1.5, 8.8, 2.8, 5.66, 10, 3));
        addWalls(model, "First", 3);
        model.addElement(
                "IFCRAILING",
                "Stair guard",
                model.addBox(1.45, 8.75, 3, 5.66, 8.8, 4),
                model.addBox(1.45, 8.8, 3, 1.5, 10, 4));
        model.addElement("IFCSLAB", "Balcony", model.addBox(18.3, 2, 2.8, 20.3, 8, 3));
        model.addElement(
                "IFCRAILING",
                "Balcony guard",
                model.addBox(18.3, 2, 3, 20.3, 2.05, 4),
                model.addBox(18.3, 7.95, 3, 20.3, 8, 4),
                model.addBox(20.25, 2, 3, 20.3, 8, 4));
        model.addElement("IFCFURNITURE", "Table", model.addBox(2, 1.2, 3.7, 5.5, 2.4, 3.75));
        model.addElement("IFCROOF", "Roof", model.addBox(-0.3, -0.3, 5.8, 18.3, 10.3, 6));
        model.addSpace("F1", "Landing", model.addBox(0, 4.1, 3, 7.5, 10, 5.8));
        model.addSpace("F2", "Meeting room", model.addBox(0, 0, 3, 7.5, 4, 5.8));
        model.addSpace("F3", "Studio", model.addBox(7.6, 0, 3, 18, 10, 5.8));
        return model;
    }

    @Test
    void exampleIsWhatThisClassWrites() throws IOException {
        if (Boolean.getBoolean("wayout.golden.update")) {
            Files.writeString(FILE, createModel().toText());
        }
        assertThat(FILE).hasContent(createModel().toText());
    }

    private static void addWalls(IfcWriter model, String storey, double z) {
        String south = model.addElement("IFCWALL", storey + " south", model.addBox(-0.3, -0.3, z, 18.3, 0, z + 2.8));
        model.addElement("IFCWALL", storey + " north", model.addBox(-0.3, 10, z, 18.3, 10.3, z + 2.8));
        String west = model.addElement("IFCWALL", storey + " west", model.addBox(-0.3, 0, z, 0, 10, z + 2.8));
        String east = model.addElement("IFCWALL", storey + " east", model.addBox(18, 0, z, 18.3, 10, z + 2.8));
        String cross = model.addElement("IFCWALL", storey + " cross wall", model.addBox(7.5, 0, z, 7.6, 10, z + 2.8));
        String partition = model.addElement("IFCWALL", storey + " partition", model.addBox(0, 4, z, 7.5, 4.1, z + 2.8));
        model.addFiller(
                z == 0 ? "IFCDOOR" : "IFCWINDOW",
                storey + " front",
                west,
                1.2,
                model.addBox(-0.3, 5.4, z, 0, 6.6, z + 2.1));
        model.addFiller("IFCDOOR", storey + " east door", east, 1, model.addBox(18, 4.5, z, 18.3, 5.5, z + 2.1));
        model.addFiller("IFCDOOR", storey + " hall door", cross, 1, model.addBox(7.5, 4.8, z, 7.6, 5.8, z + 2.1));
        model.addFiller("IFCDOOR", storey + " room door", partition, 0.9, model.addBox(5.8, 4, z, 6.7, 4.1, z + 2.1));
        model.addFiller("IFCWINDOW", storey + " window", south, 6, model.addBox(10, -0.3, z + 0.9, 16, 0, z + 2.3));
    }
}
