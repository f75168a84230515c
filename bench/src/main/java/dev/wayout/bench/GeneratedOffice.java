package dev.wayout.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.read.Source;
import java.io.ByteArrayInputStream;

/** One floor of parallel corridors, each with 40 rooms of 4 × 5 m and an exit at both ends, at 0.1 m a cell. */
final class GeneratedOffice {
    private static final int ROOMS_PER_SIDE = 20;

    /** In cells, walls included. */
    private static final int ROOM_WIDTH = 42;

    private static final int BAND_HEIGHT = 126;
    private static final int MARGIN = 24;
    private static final int COLS = 2 * MARGIN + ROOMS_PER_SIDE * ROOM_WIDTH - 2;

    private GeneratedOffice() {}

    /** Returns a scenario with {@code corridorCount} corridors, which two more join at their ends. */
    static Source generate(int corridorCount) {
        StringBuilder yaml = new StringBuilder("cell-size: 0.1\nlegend: {\"+\": door}\nmap: |\n");
        int rows = corridorCount * BAND_HEIGHT + 2;
        for (int row = 0; row < rows; row++) {
            yaml.append("  ");
            for (int col = 0; col < COLS; col++) {
                yaml.append(row >= rows - 2 || row < 2 ? '#' : getSymbol(row % BAND_HEIGHT, col));
            }
            yaml.append('\n');
        }
        yaml.append("rooms:\n  Corridors: {at: [60, 10], use: corridor, occupants: 0}\n");
        for (int room = 0; room < 2 * ROOMS_PER_SIDE * corridorCount; room++) {
            int side = room / ROOMS_PER_SIDE;
            yaml.append("  R%d: [%d, %d]\n"
                    .formatted(
                            room,
                            side / 2 * BAND_HEIGHT + 20 + side % 2 * 80,
                            MARGIN + room % ROOMS_PER_SIDE * ROOM_WIDTH + 20));
        }
        return Source.of(new ByteArrayInputStream(yaml.toString().getBytes(UTF_8)), "office.yaml");
    }

    private static char getSymbol(int row, int col) {
        int fromEdge = Math.min(col, COLS - 1 - col);
        int inRoom = Math.floorMod(col - MARGIN, ROOM_WIDTH);
        if (fromEdge < 2) {
            return row >= 58 && row < 70 ? 'E' : '#';
        }
        if (fromEdge < MARGIN - 2 || (row >= 54 && row < 74)) {
            return '.';
        }
        if (row < 2 || inRoom >= ROOM_WIDTH - 2) {
            return '#';
        }
        return row < 52 || row >= 76 ? '.' : inRoom >= 5 && inRoom < 14 ? '+' : '#';
    }
}
