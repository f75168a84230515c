package dev.wayout.read.text;

import dev.wayout.read.input.NamedInput;
import java.util.List;
import java.util.regex.Pattern;

/** Moves start and exit markers from just outside a thin-wall maze into the adjacent gap. */
final class ExteriorMarkers {
    private static final Pattern MARKERS_ONLY = Pattern.compile(" *[SEG]( +[SEG])*");

    private ExteriorMarkers() {}

    /** Returns a copy of {@code text} with the markers moved. {@code posts} are the indices of its lines of posts. */
    static List<String> moveIntoGaps(NamedInput input, List<String> text, int[] posts) {
        if (posts.length < 2) {
            return text;
        }
        int top = posts[0];
        int bottom = posts[posts.length - 1];
        int right = text.get(top).length() - 1;
        int left = right + 1 - text.get(top).stripLeading().length();
        List<StringBuilder> lines = text.stream().map(StringBuilder::new).toList();
        for (int line = Math.max(top - 1, 0); line <= Math.min(bottom + 1, text.size() - 1); line++) {
            int wall = Math.clamp(line, top, bottom);
            boolean mayContainMarkers =
                    line == wall || MARKERS_ONLY.matcher(text.get(line)).matches();
            for (int column = 0; mayContainMarkers && column < text.get(line).length(); column++) {
                char marker = text.get(line).charAt(column);
                if ((line != wall || column < left || column > right) && "SEG".indexOf(marker) >= 0) {
                    if (!placeInGap(marker, lines.get(wall), Math.clamp(column, left, right))) {
                        throw input.error(
                                line + 1L,
                                "the " + marker + " is outside the maze and not beside a gap; put it in a room");
                    }
                    lines.get(line).setCharAt(column, ' ');
                }
            }
        }
        return lines.stream().map(line -> line.toString().stripTrailing()).toList();
    }

    /** Returns false if {@code wall} is not blank at {@code column}. */
    private static boolean placeInGap(char marker, StringBuilder wall, int column) {
        wall.repeat(' ', Math.max(column + 1 - wall.length(), 0));
        boolean isGap = wall.charAt(column) == ' ';
        wall.setCharAt(column, marker);
        return isGap;
    }
}
