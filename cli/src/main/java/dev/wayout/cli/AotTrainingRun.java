package dev.wayout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;

/** Runs each command once without output. The launcher builds its ahead-of-time cache from this run. */
public final class AotTrainingRun {

    private static final String MAP =
            "S.......\n".concat("........\n".repeat(6)).concat("E......A\n");
    private static final String SCENARIO = "map: |\n  S.E..A\nexits:\n  - {name: a, at: [0, 1]}\ncell-size: 0.5\n";

    private AotTrainingRun() {}

    public static void main(String[] args) throws IOException {
        for (String command : new String[] {"route", "survey", "risk"}) {
            run(MAP, command + " -");
            run(MAP, command + " - --json --moves 8 --exit edge --legend ~=2 --threat-speed 0.5");
            run(SCENARIO, command + " -");
        }
        try (InputStream model = AotTrainingRun.class.getResourceAsStream("/dev/wayout/web/examples/workshop.ifc")) {
            String text = new String(model.readAllBytes(), UTF_8);
            run(text, "survey - --limit 45 --common-path 18 --area-per-person 10 --width-per-person 5mm");
            run(text, "evacuate - --occupants 100");
        }
        run("[['.', '.']]", "maze - --entrance 0,0");
        run("", "alley T.B");
        run("{'a': 'b'}", "booth - a --seed 1");
    }

    private static void run(String input, String command) {
        OutputStream nullStream = OutputStream.nullOutputStream();
        Main.run(
                new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), nullStream, nullStream, "", Map.of()),
                command.split(" "));
    }
}
