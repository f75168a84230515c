package dev.wayout.cli;

import dev.wayout.puzzles.Puzzles;
import dev.wayout.read.PuzzleFiles;
import java.io.IOException;
import java.util.List;

final class BoothCommand extends Command {
    BoothCommand() {
        super(
                "booth",
                "The failing booths: a booth's directions, unless the draw loses it.",
                "examples/booths.json B1 --seed 42");
        addArgument("FILE", "1", "Each booth's name and directions, as JSON or Python; - for standard input.");
        addArgument("NAME", "1", "The booth to try.");
        spec.addOption(createOption("--seed", "N", "The seed of the draw.")
                .type(long.class)
                .required(true)
                .build());
    }

    @Override
    boolean run(Invocation invocation) throws IOException {
        long seed = invocation.parseResult().matchedOptionValue("--seed", 0L);
        String answer = Puzzles.findExit(
                PuzzleFiles.booths(invocation.source(invocation.argument(0))), invocation.argument(1), seed);
        invocation.terminal().printLines(List.of(answer));
        return !answer.equals(Puzzles.COMPROMISED);
    }
}
