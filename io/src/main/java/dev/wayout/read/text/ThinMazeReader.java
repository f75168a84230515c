package dev.wayout.read.text;

import dev.wayout.model.Cell;
import dev.wayout.model.Grid;
import dev.wayout.model.Heading;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A maze that is drawn with posts and thin walls, as micromouse mazes are. Each room is a cell.
 *
 * <pre>
 *   +--+--+
 *   |S    |
 *   +--+  +
 * </pre>
 */
public final class ThinMazeReader implements MapReader {
    private static final Pattern SIGNATURE =
            Pattern.compile("(?m)^\\h*[+o](?=[-+o \\p{L}]+[+o])[-+o \\p{L}]*+\\R[^\\n]*\\|");

    /** If the legend has the wall characters, they are ordinary cells and the map is plain text. */
    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        String head = content.head;
        return !legend.has("-")
                && !legend.has("|")
                && (SIGNATURE.matcher(head).find()
                        || (head.length() > 1000 && head.matches("\\s*[+o](?:[- ]++[+o]){100}[-+o ]*+")));
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        List<String> lines =
                content.readLines().map(line -> Legend.normalize(line).stripTrailing());
        Lattice lattice = new Lattice(
                content.input, ExteriorMarkers.moveIntoGaps(content.input, lines, Lattice.findPostLines(lines)));
        SymbolMatrix rooms = new SymbolMatrix(content.input);
        for (int row = 0; row < lattice.rows; row++) {
            List<String> markers = new ArrayList<>();
            for (int col = 0; col < lattice.cols; col++) {
                markers.add(lattice.readMarkers(row, col));
            }
            rooms.add(lattice.first + 2L + (long) row * lattice.height, markers);
        }
        Legend defaultLegend = Legend.NONE.with("space", "floor").with("G", "exit");
        ParsedMap map = SymbolMapper.read(rooms, defaultLegend.overriddenBy(options.legend()));
        Grid grid = map.grid().withoutSteps(lattice::hasWall);
        boolean anyGap = IntStream.range(0, lattice.rows * lattice.cols)
                .anyMatch(room -> Stream.of(Heading.EAST, Heading.SOUTH)
                        .anyMatch(heading -> !grid.forbids(room / grid.cols(), room % grid.cols(), heading)));
        if (!anyGap && lattice.rows * lattice.cols > 1) {
            throw content.input.error("every room is enclosed by walls; if this is a printed table, save it as CSV");
        }
        return new ParsedMap(grid, map.starts(), map.exits(), map.threats(), map.metadata());
    }

    /** The positions of the posts in the text. */
    private static final class Lattice {
        private final NamedInput input;
        private final List<String> lines;
        private final int first;
        private final int indent;
        /** The distance between posts, in characters and in lines. */
        private final int width;

        private final int height;
        private final int rows;
        private final int cols;

        Lattice(NamedInput input, List<String> all) {
            this.input = input;
            int[] posts = findPostLines(all);
            if (posts.length < 2) {
                throw input.error("this maze has no bottom wall");
            }
            first = posts[0];
            lines = List.copyOf(all.subList(first, posts[posts.length - 1] + 1));
            String top = lines.getFirst();
            indent = top.length() - top.stripLeading().length();
            // A post may be omitted along a straight wall, so the spacing is the GCD of the offsets.
            width = IntStream.of(posts)
                    .flatMap(line -> IntStream.range(indent + 1, all.get(line).length())
                            .filter(column -> isPost(all.get(line).charAt(column))))
                    .mapToObj(column -> BigInteger.valueOf(column - indent))
                    .reduce(BigInteger::gcd)
                    .orElse(BigInteger.ONE)
                    .intValue();
            height = posts[1] - posts[0];
            rows = (lines.size() - 1) / height;
            cols = (top.length() - 1 - indent) / width;
            int after = first + lines.size();
            if (after < all.size() && all.get(after).contains("|")) {
                throw error(lines.size(), "this row has no wall of posts below it; is the maze truncated?");
            }
            input.checkSize(rows, cols);
            for (int line = 0; line < lines.size(); line++) {
                if (height < 2 || width < 2 || !isAligned(lines.get(line), line % height == 0)) {
                    throw error(
                            line,
                            "the posts and walls of this maze are misaligned; each room must be as large as the first");
                }
            }
        }

        private boolean isAligned(String text, boolean expectsPosts) {
            for (int column = 0; column < text.length(); column++) {
                char character = text.charAt(column);
                boolean isMisplacedWall =
                        character == '|' ? (column - indent) % width != 0 : character == '-' && !expectsPosts;
                if (column < indent ? character != ' ' : isMisplacedWall) {
                    return false;
                }
            }
            return isPostLine(text) == expectsPosts && text.length() <= indent + cols * width + 1;
        }

        private String readSide(int row, int col, Heading heading) {
            int line = row * height;
            int column = indent + col * width;
            return switch (heading) {
                case NORTH -> readBlock(line, 1, column + 1, width - 1);
                case SOUTH -> readBlock(line + height, 1, column + 1, width - 1);
                case WEST -> readBlock(line + 1, height - 1, column, 1);
                default -> readBlock(line + 1, height - 1, column + width, 1);
            };
        }

        boolean hasWall(int row, int col, Heading heading) {
            String side = readSide(row, col, heading);
            long wallLength =
                    side.chars().filter(part -> part == '-' || part == '|').count();
            if (wallLength > 0 && wallLength < side.length()) {
                int lineOffset = heading == Heading.SOUTH ? height : heading == Heading.NORTH ? 0 : 1;
                String wall = heading.name().toLowerCase(Locale.ROOT) + " of the room " + new Cell(row, col);
                throw error(row * height + lineOffset, "the wall " + wall + " is only partly drawn");
            }
            return wallLength > 0;
        }

        /** Returns the characters in a room and in the gaps of its outer walls. */
        String readMarkers(int row, int col) {
            int top = row == 0 ? 0 : 1;
            int left = col == 0 ? 0 : 1;
            StringBuilder markers = new StringBuilder();
            for (int rowOffset = top; rowOffset < height + (row == rows - 1 ? 1 : 0); rowOffset++) {
                for (int colOffset = left; colOffset < width + (col == cols - 1 ? 1 : 0); colOffset++) {
                    boolean atPost = rowOffset % height == 0 && colOffset % width == 0;
                    char character = charAt(row * height + rowOffset, indent + col * width + colOffset);
                    if (!atPost && " -|".indexOf(character) < 0) {
                        markers.append(character);
                    }
                }
            }
            String innerSides = (top == 1 ? readSide(row, col, Heading.NORTH) : "")
                    + (left == 1 ? readSide(row, col, Heading.WEST) : "");
            if (innerSides.chars().anyMatch(part -> " -|".indexOf(part) < 0)) {
                throw error(
                        row * height,
                        "something is written between two rooms, beside " + new Cell(row, col) + "; put it in one");
            }
            return markers.toString();
        }

        private String readBlock(int line, int count, int column, int length) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < count * length; i++) {
                text.append(charAt(line + i / length, column + i % length));
            }
            return text.toString();
        }

        private char charAt(int line, int column) {
            return column < lines.get(line).length() ? lines.get(line).charAt(column) : ' ';
        }

        private InvalidInputException error(int line, String problem) {
            return input.error(first + line + 1L, problem);
        }

        static int[] findPostLines(List<String> lines) {
            return IntStream.range(0, lines.size())
                    .filter(line -> isPostLine(lines.get(line)))
                    .toArray();
        }

        private static boolean isPostLine(String line) {
            String bare = line.strip();
            return bare.length() > 2
                    && (bare.matches("[-+| ]*\\+[-+| ]*")
                            || (isPost(bare.charAt(0))
                                    && isPost(bare.charAt(bare.length() - 1))
                                    && (bare.charAt(1) == ' ' || bare.contains("-"))));
        }

        private static boolean isPost(char character) {
            return character == '+' || character == 'o';
        }
    }
}
