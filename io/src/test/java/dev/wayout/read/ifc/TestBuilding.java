package dev.wayout.read.ifc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.egress.result.SurveyResult;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.read.Plan;
import dev.wayout.report.Answer;
import java.util.List;

/**
 * A box of 10 by 6 m inside its walls, which tests add to. Its storeys are 3 m high, and its slabs and walls 0.2 m thick.
 * The door "Front" is in the west wall of the ground floor, from Y 2.5 to 3.5.
 */
final class TestBuilding {
    /** The slab and the west and east walls of a storey. */
    record Shell(String slab, String west, String east) {}

    final IfcWriter model;
    final Shell ground;

    TestBuilding() {
        this(new IfcWriter());
    }

    TestBuilding(IfcWriter model) {
        this.model = model;
        ground = addShell("Ground", 0);
        model.addFiller("IFCDOOR", "Front", ground.west, 1, model.addBox(-0.2, 2.5, 0, 0, 3.5, 2.1));
    }

    Shell addShell(String name, double z) {
        model.addStorey(name, z);
        model.addElement("IFCWALL", name + " south", model.addBox(-0.2, -0.2, z, 10.2, 0, z + 2.8));
        model.addElement("IFCWALL", name + " north", model.addBox(-0.2, 6, z, 10.2, 6.2, z + 2.8));
        return new Shell(
                model.addElement("IFCSLAB", name + " slab", model.addBox(-0.2, -0.2, z - 0.2, 10.2, 6.2, z)),
                model.addElement("IFCWALL", name + " west", model.addBox(-0.2, 0, z, 0, 6, z + 2.8)),
                model.addElement("IFCWALL", name + " east", model.addBox(10, 0, z, 10.2, 6, z + 2.8)));
    }

    /** Adds the storey "First" with the space "Loft", and a void over the stair of {@link #addStair}. */
    Shell addFirstFloor() {
        Shell first = addShell("First", 3);
        model.addSpace("Loft", "", model.addBox(0, 0, 3, 10, 6, 5.8));
        model.addOpening(first.slab, model.addBox(3, 4.8, 2.8, 7, 6, 3));
        return first;
    }

    /** Adds a stair of 17 risers along the north wall, 1.2 m wide, from X 3 to 7. Its pitch line is 5 m long. */
    TestBuilding addStair() {
        model.addElement("IFCSTAIR", "Main stair", model.addFlight(3, 4.8, 6, 0, 16, 3.0 / 17, 0.25));
        return this;
    }

    /** Adds a wall across the ground floor, from X 6 to 6.1. */
    String addPartition() {
        return model.addElement("IFCWALL", "Partition", model.addBox(6, 0, 0, 6.1, 6, 2.8));
    }

    TestBuilding addRoof(double z) {
        model.addElement("IFCROOF", "Roof", model.addBox(-0.2, -0.2, z - 0.2, 10.2, 6.2, z));
        return this;
    }

    SurveyResult survey(String... options) {
        return Answer.survey(model.read(options)).result();
    }

    static List<String> listFindingKinds(SurveyResult result) {
        return result.assessment().findings().stream()
                .map(finding -> finding.kind().key())
                .toList();
    }

    static List<String> listExitNames(Plan plan) {
        return plan.scenario().exits().stream().map(Exit::name).toList();
    }

    static Cell findCell(Plan plan, String floor, double x, double y) {
        return plan.coordinateSystem().cellAt(floor, -y, x);
    }

    static boolean isOpen(Plan plan, String floor, double x, double y) {
        Cell cell = findCell(plan, floor, x, y);
        return plan.router().grid().isOpen(cell.row(), cell.col());
    }

    static double measureDistance(Plan plan, String floor, double x, double y) {
        Cell cell = findCell(plan, floor, x, y);
        assertThat(isOpen(plan, floor, x, y)).as("floor at %s, %s", x, y).isTrue();
        return plan.router().survey(plan.scenario()).distance(cell.row(), cell.col());
    }
}
