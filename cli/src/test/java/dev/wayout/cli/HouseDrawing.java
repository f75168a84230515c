package dev.wayout.cli;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;

/**
 * Writes a DXF of two rooms of 5 by 6 m. In centimetres, its walls are lines from (0, 0) to (1000, 600) and at X = 500. The front
 * door is at X = 0 from Y = 100 to 190, and the inner door at X = 500 from Y = 400 to 490.
 */
final class HouseDrawing {
    /** Values of $INSUNITS. */
    static final int NO_UNIT = 0;

    static final int MILLIMETRES = 4;
    static final int CENTIMETRES = 5;

    private static final double[][] WALLS = {
        {0, 0, 1000, 0},
        {1000, 0, 1000, 600},
        {1000, 600, 0, 600},
        {0, 600, 0, 190},
        {0, 100, 0, 0},
        {500, 0, 500, 400},
        {500, 490, 500, 600}
    };

    private final StringBuilder entities = new StringBuilder();
    private final double unitsPerCentimetre;

    HouseDrawing(double unitsPerCentimetre) {
        this.unitsPerCentimetre = unitsPerCentimetre;
        addHouse(0);
    }

    HouseDrawing addHouse(double offsetX) {
        for (double[] wall : WALLS) {
            addLine("WALLS", offsetX + wall[0], wall[1], offsetX + wall[2], wall[3]);
        }
        return addSwing(offsetX, 100).addSwing(offsetX + 500, 400);
    }

    HouseDrawing addLine(String layer, double x1, double y1, double x2, double y2) {
        return addEntity("LINE", layer, formatLengths(10, x1, 20, y1, 11, x2, 21, y2));
    }

    HouseDrawing addLabel(double x, double y, String text) {
        return addEntity("TEXT", "NOTES", formatLengths(10, x, 20, y, 40, 20) + "1\n" + text + "\n");
    }

    HouseDrawing addEntity(String type, String layer, String groups) {
        entities.append("0\n%s\n8\n%s\n%s".formatted(type, layer, groups));
        return this;
    }

    /** The layer OFF is off, and FROZEN is frozen. The block *D1 is a line across the east room. */
    String format(int unitCode) {
        return String.join(
                "",
                "0\nSECTION\n2\nHEADER\n9\n$INSUNITS\n70\n" + unitCode + "\n0\nENDSEC\n",
                "0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLAYER\n",
                "0\nLAYER\n2\nOFF\n70\n0\n62\n-7\n0\nLAYER\n2\nFROZEN\n70\n1\n62\n7\n0\nENDTAB\n0\nENDSEC\n",
                "0\nSECTION\n2\nBLOCKS\n0\nBLOCK\n2\n*D1\n10\n0\n20\n0\n",
                "0\nLINE\n8\n0\n" + formatLengths(10, 800, 20, 0, 11, 800, 21, 600) + "0\nENDBLK\n0\nENDSEC\n",
                "0\nSECTION\n2\nENTITIES\n" + entities + "0\nENDSEC\n0\nEOF\n");
    }

    private HouseDrawing addSwing(double x, double y) {
        return addLine("DOORS", x, y, x + 90, y)
                .addEntity("ARC", "DOORS", formatLengths(10, x, 20, y, 40, 90) + "50\n0\n51\n90\n");
    }

    /** {@code groups} alternates group codes and centimetres. */
    private String formatLengths(double... groups) {
        return IntStream.range(0, groups.length / 2)
                .mapToObj(index -> (int) groups[2 * index] + "\n" + groups[2 * index + 1] * unitsPerCentimetre + "\n")
                .collect(joining());
    }
}
