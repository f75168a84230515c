package dev.wayout.read.hazard;

import static dev.wayout.read.hazard.TenabilityCriterion.formatNumber;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The meshes, obstacles and slices in the {@code .smv} file of a Fire Dynamics Simulator (FDS) run. */
public final class SmvFile {
    /** A mesh: its node coordinates along x, y and z, its obstacles and its vents. */
    static final class Mesh {
        final double[][] nodes = new double[3][0];
        final List<Box> obstacles = new ArrayList<>();

        /** The indices in {@link #obstacles} of those that are absent for part of the run. */
        final Set<Integer> temporaryObstacles = new HashSet<>();

        /** Its vents to the outside. */
        final List<Box> openVents = new ArrayList<>();

        Box getBounds() {
            return new Box(getMin(0), getMax(0), getMin(1), getMax(1), getMin(2), getMax(2));
        }

        double getMin(int axis) {
            return nodes[axis][0];
        }

        double getMax(int axis) {
            return nodes[axis][nodes[axis].length - 1];
        }
    }

    /**
     * One slice of one mesh. A level is an index along z, of a node or of the cell below that node.
     *
     * @param range the first and the last index along x, y and z
     * @param heightAboveGround that of a terrain slice; NaN for any other
     */
    record Slice(
            Mesh mesh,
            List<Integer> range,
            boolean isCellCentred,
            double heightAboveGround,
            String file,
            String quantity,
            String unit) {
        boolean isHorizontal() {
            return range.get(4).equals(range.get(5));
        }

        boolean isTerrain() {
            return !Double.isNaN(heightAboveGround);
        }

        double getLowZ(int level) {
            return mesh.nodes[2][isCellCentred || isTerrain() ? Math.max(level - 1, 0) : level];
        }

        double getHighZ(int level) {
            return mesh.nodes[2][isCellCentred || isTerrain() ? Math.max(level, 1) : level];
        }

        double getHeight(int level) {
            return (getLowZ(level) + getHighZ(level)) / 2;
        }

        String describeHeight() {
            if (isTerrain()) {
                return formatNumber(heightAboveGround) + " m above the ground";
            }
            if (isHorizontal()) {
                return "at z = " + formatNumber(getHeight(range.get(4)));
            }
            return range.get(0).equals(range.get(1)) || range.get(2).equals(range.get(3))
                    ? "(vertical)"
                    : "from z = " + formatNumber(mesh.nodes[2][range.get(4)]) + " to "
                            + formatNumber(mesh.nodes[2][range.get(5)]);
        }
    }

    private static final int MAX_CHARACTERS = 1 << 28;
    private static final int MAX_NODES = 1 << 16;
    private static final Pattern SIGNATURE =
            Pattern.compile("(?m)^(?:FDSVERSION|NMESHES|GRID\\b.*\\R *\\d+ +\\d+ +\\d+)");
    private static final Pattern SLICE = Pattern.compile("SLC[FCT] +(\\d+).*&((?: +-?\\d+){6}).*");

    final NamedInput input;
    final List<Mesh> meshes = new ArrayList<>();
    final List<Slice> slices = new ArrayList<>();

    /** Whether the run has GEOM solids, whose triangles are in other files. */
    boolean hasGeometry;

    /** The bounding boxes of those solids. Files of older versions have none. */
    final List<Box> geometryBounds = new ArrayList<>();

    /** The mass extinction coefficient of soot in m²/kg: the simulator's default, or a larger one that the file states. */
    double massExtinction = 8700;

    private final List<String> surfaceNames = new ArrayList<>();
    private final List<String> lines;
    private final int[] cellCounts = new int[3];
    private int lineIndex;

    public SmvFile(OpenedInput content) throws IOException {
        input = content.input;
        lines = content.text(MAX_CHARACTERS).lines().toList();
        try {
            while (lineIndex < lines.size()) {
                readEntry(lines.get(lineIndex++));
            }
        } catch (IndexOutOfBoundsException | NoSuchElementException | IllegalArgumentException e) {
            throw input.error(
                    Math.min(lineIndex, lines.size()),
                    "this entry is truncated or damaged; expected the format of the Fire Dynamics Simulator");
        }
        if (meshes.isEmpty()
                || meshes.stream().flatMap(mesh -> Stream.of(mesh.nodes)).anyMatch(nodes -> nodes.length < 2)) {
            throw input.error("it has no complete mesh; is it the .smv file of a Fire Dynamics Simulator run?");
        }
    }

    public static boolean supportsInput(OpenedInput content) {
        return content.input.extension().equals("smv")
                || SIGNATURE.matcher(content.headText()).find();
    }

    /** Returns {@code requested}, or else the lowest z of any mesh. */
    double resolveElevation(Optional<Double> requested) {
        return requested.orElseGet(
                () -> meshes.stream().mapToDouble(mesh -> mesh.getMin(2)).min().orElseThrow());
    }

    /** Where the bottom of {@code mesh} is not solid: the meshes directly below it, and the open vents in it. */
    List<Box> findFloorOpenings(Mesh mesh) {
        double z = mesh.getMin(2);
        return Stream.concat(
                        meshes.stream()
                                .map(Mesh::getBounds)
                                .filter(box -> box.minZ() < z - Box.TOLERANCE && box.maxZ() > z - Box.TOLERANCE),
                        mesh.openVents.stream().filter(box -> box.maxZ() < z + Box.TOLERANCE))
                .toList();
    }

    /** Keywords start their lines, and data is indented. */
    private void readEntry(String line) {
        // A mesh number of three digits follows HIDE_OBST without a space.
        String keyword = line.startsWith("HIDE_OBST") ? "HIDE_OBST" : line.split(" ", 2)[0];
        switch (keyword) {
            case "GRID" -> {
                meshes.add(new Mesh());
                String[] counts = readFields();
                Arrays.setAll(cellCounts, axis -> parseIntInRange(1, MAX_NODES, counts[axis]));
                input.checkSize(cellCounts[1], cellCounts[0]);
            }
            case "TRNX", "TRNY", "TRNZ" -> readNodes(keyword.charAt(3) - 'X');
            case "SURFACE" -> surfaceNames.add(lines.get(lineIndex++).strip());
            case "OBST" -> readObstacles();
            case "HIDE_OBST" ->
                meshes.get(Integer.parseInt(line.substring(keyword.length()).strip()) - 1)
                        .temporaryObstacles
                        .add(Integer.parseInt(readFields()[0]) - 1);
            case "VENT", "CVENT" -> readVents();
            case "SLCF", "SLCC", "SLCT" -> readSlice(line, keyword);
            case "SMOKF3D" -> {
                String[] fields = line.strip().split(" +", -1);
                massExtinction = Math.max(massExtinction, fields.length > 2 ? parseNumber(fields[2]) : 0);
            }
            case "BOXGEOM" -> readGeometryBounds(line);
            case "GEOM", "CGEOM" -> hasGeometry |= !line.strip().endsWith(" 0");
            default -> {}
        }
    }

    private void readNodes(int axis) {
        int skippedCount = readCount();
        lineIndex += skippedCount;
        double[] nodes = new double[cellCounts[axis] + 1];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = parseNumber(readFields()[1]);
            requireValid(i == 0 || nodes[i] > nodes[i - 1]);
        }
        requireValid(meshes.getLast().nodes[axis].length == 0);
        meshes.getLast().nodes[axis] = nodes;
    }

    /** FDS snaps each obstacle to the nearest nodes, so the node indices give its effective bounds. */
    private void readObstacles() {
        int count = readCount();
        lineIndex += count;
        Mesh mesh = meshes.getLast();
        for (int i = 0; i < count; i++) {
            String[] indices = readFields();
            mesh.obstacles.add(Box.of(IntStream.range(0, 6)
                    .mapToDouble(end ->
                            mesh.nodes[end / 2][Math.clamp(Integer.parseInt(indices[end]), 0, cellCounts[end / 2])])
                    .toArray()));
        }
    }

    /** Each vent has six bounds in metres, its number and the index of its surface. */
    private void readVents() {
        int openSurface = surfaceNames.indexOf("OPEN");
        int count = readCount();
        for (int i = 0; i < count; i++) {
            String[] fields = readFields();
            if (openSurface >= 0 && fields.length > 7 && fields[7].equals(Integer.toString(openSurface))) {
                meshes.getLast().openVents.add(parseBox(fields));
            }
        }
    }

    private void readGeometryBounds(String line) {
        int count = parseIntInRange(0, lines.size(), line.strip().split(" +", -1)[1]);
        for (int i = 0; i < count; i++) {
            geometryBounds.add(parseBox(readFields()));
        }
    }

    private void readSlice(String line, String keyword) {
        Matcher entry = SLICE.matcher(line);
        requireValid(entry.matches());
        Mesh mesh = meshes.get(Integer.parseInt(entry.group(1)) - 1);
        String[] ends = entry.group(2).strip().split(" +", -1);
        List<Integer> range = new ArrayList<>();
        for (int end = 0; end < 6; end++) {
            range.add(
                    parseIntInRange(end % 2 == 0 ? 0 : range.get(end - 1), mesh.nodes[end / 2].length - 1, ends[end]));
        }
        slices.add(new Slice(
                mesh,
                range,
                keyword.equals("SLCC"),
                keyword.equals("SLCT") ? parseNumber(line.split(" +", -1)[2]) : Double.NaN,
                lines.get(lineIndex).strip(),
                lines.get(lineIndex + 1).strip(),
                lines.get(lineIndex + 3).strip()));
        lineIndex += 4;
    }

    private String[] readFields() {
        return lines.get(lineIndex++).strip().split("\\s+", -1);
    }

    private int readCount() {
        return parseIntInRange(0, lines.size(), readFields()[0]);
    }

    private static Box parseBox(String[] fields) {
        return Box.of(
                Stream.of(fields).limit(6).mapToDouble(SmvFile::parseNumber).toArray());
    }

    private static double parseNumber(String text) {
        double value = Double.parseDouble(text);
        requireValid(Math.abs(value) < 1e9);
        return value;
    }

    private static int parseIntInRange(int min, int max, String text) {
        int value = Integer.parseInt(text);
        requireValid(value >= min && value <= max);
        return value;
    }

    private static void requireValid(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }
}
