package dev.wayout.cli;

import dev.wayout.read.options.Options;
import dev.wayout.web.WebServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;

final class OpenCommand extends Command {
    /** The options that may be needed to read a bare map. All others are set in the web UI. */
    private static final List<String> SETTINGS =
            List.of("cell-size", "scale", "drawing", "page", "layer", "wall-thickness", "legend", "threshold", "limit");

    OpenCommand() {
        super(
                "open",
                "Open a plan in the browser, to mark it by hand and see the answers at once.",
                "examples/surgery.yaml");
        addArgument("FILE", "0..1", "A map or a scenario file.");
        Options.all().stream()
                .filter(option -> SETTINGS.contains(option.name()))
                .forEach(this::addSetting);
        addFlag("--no-browser", "Only print the address.");
    }

    @Override
    boolean run(Invocation invocation) throws IOException {
        Optional<Path> file = invocation.parseResult().hasMatchedPositional(0)
                ? Optional.of(Path.of(invocation.argument(0)))
                : Optional.empty();
        invocation.settings(); // Validates the values, so that an error names its option.
        Map<String, List<String>> settings = new LinkedHashMap<>();
        SETTINGS.stream()
                .filter(name -> invocation.hasOption("--" + name))
                .forEach(name -> settings.put(name, invocation.values("--" + name)));
        if (file.isEmpty() && !settings.isEmpty()) {
            throw new IllegalArgumentException(
                    "--" + settings.keySet().iterator().next() + " needs a file to open");
        }
        try (WebServer server = WebServer.start(Path.of(""), file, settings)) {
            String hint = "Ctrl-C stops the page. Changes that are not saved are kept for the next time.";
            invocation.terminal().printLines(List.of(server.address(), hint));
            invocation.terminal().out.flush();
            if (!invocation.hasOption("--no-browser")) {
                openBrowser(invocation.terminal(), server.address().toString());
            }
            new Semaphore(0).acquire();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        return true;
    }

    /** {@code java.awt.Desktop} is unavailable in headless mode. */
    private static void openBrowser(Terminal terminal, String address) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException _) {
            terminal.printError("no browser could be started; open the address above in one");
        }
    }
}
