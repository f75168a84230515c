package dev.wayout.bench;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import dev.wayout.read.Plan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/** A map by name: {@code kind:size:seed} for one that is generated, or else a file. */
final class BenchmarkMaps {

    static final List<String> KINDS = List.of("city", "caves", "maze", "noise", "rooms");

    private BenchmarkMaps() {}

    static Grid load(String name) {
        String[] parts = name.split(":", -1);
        if (parts.length != 3) {
            return Plan.read(Path.of(name)).router().grid();
        }
        int size = Integer.parseInt(parts[1]);
        SplittableRandom random = new SplittableRandom(Long.parseLong(parts[2]));
        return switch (parts[0]) {
            case "open" -> Grid.of(size, size, (row, col) -> true);
            case "noise" -> Grid.of(size, size, (row, col) -> random.nextInt(4) > 0);
            case "rooms" -> rooms(size, random);
            case "maze" -> maze(size, random);
            case "city" -> obstacles(size, random, false);
            case "caves" -> obstacles(size, random, true);
            default -> throw new IllegalArgumentException("no maps of the kind " + parts[0]);
        };
    }

    /** A third of the 16 × 16 patches are dear. */
    static Grid withTerrainPatches(Grid grid) {
        return grid.withCosts((row, col) -> {
            int patch = ((row / 16 * 7919 + col / 16) * 0x9E37_79B9) >>> 24;
            return patch % 3 == 0 ? 1.5 + patch % 4 : 1;
        });
    }

    /** Two walls cut it into three floors. Each gap that they shut becomes a stair. */
    static Grid splitIntoFloors(Grid grid) {
        List<Cell> walls = new ArrayList<>();
        List<Link> stairs = new ArrayList<>();
        for (int row : new int[] {grid.rows() / 3, 2 * grid.rows() / 3}) {
            boolean inGap = false;
            for (int col = 0; col < grid.cols(); col++) {
                boolean passes = grid.isOpen(row - 1, col) && grid.isOpen(row, col) && grid.isOpen(row + 1, col);
                if (passes && !inGap) {
                    stairs.add(new Link(new Cell(row - 1, col), new Cell(row + 1, col), 8, 1.5, false, false, ""));
                }
                inGap = passes;
                walls.add(new Cell(row, col));
            }
        }
        return grid.withOpen(walls, false).withLinks(stairs);
    }

    static String shortName(String name) {
        return name.replaceAll(".*[/\\\\]|\\.map$|:\\d+$", "").replace(':', ' ');
    }

    /** Rooms of 20 × 20 cells, with a door in four walls out of five. */
    private static Grid rooms(int size, SplittableRandom random) {
        int span = 21;
        int across = size / span + 1;
        int[] doors = random.ints(2L * across * across, 1, span + span / 4).toArray();
        return Grid.of(size, size, (row, col) -> {
            int room = 2 * (row / span * across + col / span);
            return row % span == 0 ? col % span == doors[room] : col % span > 0 || row % span == doors[room + 1];
        });
    }

    /** A perfect maze, dug depth first. */
    private static Grid maze(int size, SplittableRandom random) {
        BitSet open = new BitSet();
        int[] stack = new int[size / 2 * (size / 2) + 1];
        int[] steps = {1, size, -1, -size};
        stack[0] = size + 1;
        open.set(size + 1);
        for (int top = 0; top >= 0; ) {
            int cell = stack[top--];
            int first = random.nextInt(4);
            for (int turn = 0; turn < 4; turn++) {
                int step = steps[(first + turn) % 4];
                int next = cell + 2 * step;
                int col = cell % size + 2 * (step % size);
                if (next > size && next / size < size - 1 && col > 0 && col < size - 1 && !open.get(next)) {
                    open.set(cell + step);
                    open.set(next);
                    top += 2;
                    stack[top] = next;
                    break;
                }
            }
        }
        return Grid.ofBits(size, size, open);
    }

    /** Blocks at any angle, or round rocks. */
    private static Grid obstacles(int size, SplittableRandom random, boolean round) {
        BitSet open = new BitSet();
        open.set(0, size * size);
        for (int count = size * size / (round ? 900 : 2000); count > 0; count--) {
            int top = random.nextInt(size);
            int left = random.nextInt(size);
            double length = random.nextDouble(4, round ? 16 : 28);
            double width = random.nextDouble(4, 16);
            double angle = random.nextDouble(Math.PI);
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            for (int row = Math.max(top - 33, 0); row < Math.min(top + 33, size); row++) {
                for (int col = Math.max(left - 33, 0); col < Math.min(left + 33, size); col++) {
                    double along = Math.abs((row - top) * cos + (col - left) * sin) / length;
                    double aside = Math.abs((col - left) * cos - (row - top) * sin) / width;
                    if ((round ? along * along + aside * aside : Math.max(along, aside)) < 1) {
                        open.clear(row * size + col);
                    }
                }
            }
        }
        return Grid.ofBits(size, size, open);
    }
}
