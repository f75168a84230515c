package dev.wayout.cli;

import dev.wayout.draw.LayerPanels;
import dev.wayout.output.OutputFiles;
import dev.wayout.read.Inspection;
import dev.wayout.read.options.Options;
import dev.wayout.report.InspectionRenderer;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;

/** The command {@code inspect}: lists a file's pages, units, floors and layers. */
final class InspectCommand extends Command {
    InspectCommand() {
        super(
                "inspect",
                "List the pages, units, floors and layers of a drawing.",
                "examples/library.dxf --picture layers.png");
        addArgument("FILE", "1", "A map or a scenario file; - for standard input.");
        Stream.of(
                        Options.CELL_SIZE,
                        Options.SCALE,
                        Options.DRAWING,
                        Options.PAGE,
                        Options.LAYER,
                        Options.WALL_THICKNESS,
                        Options.LEGEND,
                        Options.THRESHOLD)
                .forEach(this::addSetting);
        addFlag("--json", "Print one JSON object.");
        addOption("--picture", "FILE.png", "Draw each layer in a panel of its own.");
    }

    @Override
    boolean run(Invocation invocation) throws IOException {
        Optional<String> picture = invocation.getPictureName();
        invocation.progress().setStage("reading");
        Inspection inspection = Inspection.read(invocation.source(invocation.argument(0)), invocation.settings());
        if (picture.isPresent()) {
            invocation.progress().setStage("drawing");
            try (OutputFiles files = new OutputFiles(inspection.files())) {
                files.reserve(picture.get()).write(out -> writePng(LayerPanels.draw(inspection), out));
                files.commit();
            }
        }
        invocation.progress().close();
        if (invocation.hasOption("--json")) {
            InspectionRenderer.writeJson(inspection, invocation.terminal().out);
        } else {
            invocation.terminal().printLines(InspectionRenderer.renderLines(inspection));
        }
        return true;
    }
}
