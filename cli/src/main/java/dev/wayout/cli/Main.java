package dev.wayout.cli;

import dev.wayout.read.InputException;
import dev.wayout.read.options.Option.QueryType;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Dispatches to a subcommand, and converts any failure to one message and exit status 2. */
public final class Main {

    private static final int ERROR_STATUS = 2;
    private static final List<String> COMMAND_NAMES =
            List.of("route", "survey", "risk", "evacuate", "inspect", "open", "maze", "alley", "booth");

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        // The libraries that draw pages would log to standard error. A logger without handlers is silent.
        System.setProperty("java.util.logging.config.class", Object.class.getName());
        System.setProperty(
                "picocli.converters.excludes", "java\\.(sql|time|nio).*"); // loaded by reflection, and unused
        Terminal terminal = new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.getProperty("wayout.terminal", ""),
                System.getenv());
        // The JVM exits with 1 when it fails, so a launcher may offset the statuses to distinguish them.
        System.exit(run(terminal, args) + Integer.getInteger("wayout.status.offset", 0));
    }

    static int run(Terminal terminal, String... args) {
        try {
            boolean succeeded = dispatch(terminal, args);
            terminal.out.flush();
            return succeeded ? 0 : 1;
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            terminal.printError(e.getMessage() + "; see '" + command + " --help'");
        } catch (InputException | IllegalArgumentException | IOException e) {
            terminal.printError(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            terminal.printError("this needs more than the " + megabytes + " MiB of memory that Java may use;"
                    + " give it more by setting the variable JAVA_OPTS to -Xmx" + (megabytes / 512 + 4) + "g");
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            // An uncaught exception would give status 1, which means "no escape".
            terminal.printError("internal error, please report it: " + e);
        }
        return ERROR_STATUS;
    }

    private static boolean dispatch(Terminal terminal, String... args) throws IOException {
        CommandLine line = createCommandLine(args.length == 0 ? "" : args[0]);
        ParseResult top = line.parseArgs(args);
        ParseResult chosen = top.hasSubcommand() ? top.subcommand() : top;
        if (top.isVersionHelpRequested()) {
            terminal.printRaw("wayout " + Main.class.getPackage().getImplementationVersion() + "\n");
        } else if (top.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            terminal.printRaw(chosen.commandSpec().commandLine().getUsageMessage(Help.Ansi.OFF));
        } else if (chosen.commandSpec().userObject() instanceof Command command) {
            try (ProgressIndicator progress = new ProgressIndicator(terminal)) {
                return command.run(new Invocation(chosen, terminal, progress));
            }
        } else if (top.hasSubcommand()) {
            terminal.printRaw(AutoComplete.bash("wayout", line));
        } else {
            throw new ParameterException(
                    line, "name a command: route, survey, risk, evacuate, inspect, open, maze, alley or booth");
        }
        return true;
    }

    /** For start-up time, only the command that {@code firstArgument} names is built, if it names one. */
    private static CommandLine createCommandLine(String firstArgument) {
        CommandSpec root = Command.describe(
                CommandSpec.create(), "wayout", "Escape routing on grid maps.", "wayout route examples/maze.txt");
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        for (String name : COMMAND_NAMES.contains(firstArgument) ? List.of(firstArgument) : COMMAND_NAMES) {
            root.addSubcommand(name, createCommand(name).spec);
        }
        String summary = "Print a completion script for bash and zsh.";
        root.addSubcommand(
                "completion",
                Command.describe(CommandSpec.create(), "completion", summary, "source <(wayout completion)"));
        return new CommandLine(root).setExpandAtFiles(false).setInterpolateVariables(false);
    }

    private static Command createCommand(String name) {
        return switch (name) {
            case "route" ->
                new QueryCommand(
                        QueryType.ROUTE,
                        "Find the nearest exit that can be reached safely, and the way there.",
                        "--from 28,3 --threat 20,30");
            case "survey" ->
                new QueryCommand(
                        QueryType.SURVEY,
                        "Find the way out from every cell, and the time by which to leave it.",
                        "--limit 30 --ignore 20,57 --lose-each");
            case "risk" ->
                new QueryCommand(
                        QueryType.RISK,
                        "Compute the exact probability of escape when exits fail at random.",
                        "--failure 0.1");
            case "evacuate" ->
                new QueryCommand(
                        QueryType.EVACUATE,
                        "Find when the last person is out, where people queue, and whether smoke comes first.",
                        "--occupants 100 --ignore 20,57");
            case "inspect" -> new InspectCommand();
            case "open" -> new OpenCommand();
            case "maze" -> new MazeCommand();
            case "alley" -> new AlleyCommand();
            case "booth" -> new BoothCommand();
            default -> throw new IllegalStateException("unknown command: " + name);
        };
    }
}
