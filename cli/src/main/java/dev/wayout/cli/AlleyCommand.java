package dev.wayout.cli;

import dev.wayout.draw.BfsDiagram;
import dev.wayout.puzzles.NoEscapeException;
import dev.wayout.puzzles.Puzzles;
import dev.wayout.read.PuzzleFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

final class AlleyCommand extends Command {
    AlleyCommand() {
        super(
                "alley",
                "The alley race: the distance to the nearest booth that Trinity reaches first.",
                ".B.A...B..T..A");
        addArgument("ALLEY", "1..*", "One T, and any of B, A and dots; - for one on each line of standard input.");
        addFlag("--explain", "Also draw the ripples of Trinity and of the agents, and the route.");
    }

    /** Prints nothing until every alley has been validated. */
    @Override
    boolean run(Invocation invocation) throws IOException {
        List<String> arguments = invocation.parseResult().matchedPositional(0).getValue();
        boolean piped = arguments.equals(List.of("-"));
        List<String> alleys = piped ? PuzzleFiles.alleys(invocation.source("-")) : arguments;
        List<String> answers = new ArrayList<>();
        boolean allEscape = true;
        for (int i = 0; i < alleys.size(); i++) {
            try {
                if (!piped || !alleys.get(i).isEmpty()) {
                    answers.add(Integer.toString(Puzzles.findExit(alleys.get(i))));
                }
            } catch (NoEscapeException e) {
                answers.add(String.valueOf(e.getMessage()));
                allEscape = false;
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        (piped ? "standard input, line " : "alley ") + (i + 1) + ": " + e.getMessage(), e);
            }
            if (invocation.hasOption("--explain") && !alleys.get(i).isEmpty()) {
                answers.addAll(BfsDiagram.ofAlley(alleys.get(i)));
                answers.addAll(i + 1 < alleys.size() ? List.of("") : List.of());
            }
        }
        invocation.terminal().printLines(answers);
        return allEscape;
    }
}
