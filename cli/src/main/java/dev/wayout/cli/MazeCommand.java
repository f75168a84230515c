package dev.wayout.cli;

import dev.wayout.draw.BfsDiagram;
import dev.wayout.model.Cell;
import dev.wayout.puzzles.Puzzles;
import dev.wayout.read.PuzzleFiles;
import dev.wayout.read.options.Options;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

final class MazeCommand extends Command {
    MazeCommand() {
        super(
                "maze",
                "The hedge maze: the steps to the nearest other gap in the border, or -1.",
                "examples/hedge.json --entrance 1,2");
        addArgument(
                "FILE",
                "1",
                "Rows of + and . as text or as a list of lists, or rooms drawn with +--+ and |; - for standard input.");
        addOption("--entrance", "R,C", "Where you stand, if the file does not say.");
        addSetting(Options.LEGEND);
        addFlag("--explain", "Also draw the numbered ripples of the search, and the route.");
    }

    @Override
    boolean run(Invocation invocation) throws IOException {
        Optional<Cell> given = invocation.value("--entrance").map(PuzzleFiles::entrance);
        invocation.progress().setStage("solving");
        PuzzleFiles.Maze maze = PuzzleFiles.maze(invocation.source(invocation.argument(0)), invocation.settings());
        Cell entrance = given.or(maze::entrance)
                .orElseThrow(() -> new IllegalArgumentException("the maze names no entrance; add --entrance R,C"));
        int steps = Puzzles.hedgeMaze(maze.grid(), entrance);
        List<String> diagram = invocation.hasOption("--explain") ? BfsDiagram.ofMaze(maze.grid(), entrance) : List.of();
        invocation.progress().close();
        maze.warnings().forEach(invocation.terminal()::printError);

        invocation.terminal().printLines(diagram.isEmpty() ? List.of(steps) : List.of(steps, ""));
        invocation.terminal().printLines(diagram);
        return steps >= 0;
    }
}
