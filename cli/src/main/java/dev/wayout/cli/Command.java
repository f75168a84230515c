package dev.wayout.cli;

import dev.wayout.read.options.Option;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * A subcommand of {@code wayout}. Its constructor declares the options, without annotations for start-up time. Their values
 * remain strings: the readers parse them, as they do a scenario's.
 */
abstract class Command {
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);

    Command(String name, String summary, String exampleArguments) {
        describe(spec, name, summary, "wayout " + name + " " + exampleArguments);
    }

    /** Prints the result. Returns true for exit status 0: an escape, or a check that passed. */
    abstract boolean run(Invocation invocation) throws IOException;

    /** Adds the name, the help text and {@code --help} to {@code spec}, and returns it. */
    static CommandSpec describe(CommandSpec spec, String name, String summary, String example) {
        spec.name(name)
                .usageMessage()
                .description(summary)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .longOptionsMaxWidth(30)
                .footerHeading("%nExample:%n")
                .footer("  " + example);
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    /** Adds the next positional parameter. {@code arity} is a picocli range, such as {@code 0..1}. */
    final void addArgument(String label, String arity, String help) {
        boolean repeats = arity.endsWith("*");
        spec.addPositional(PositionalParamSpec.builder()
                .index(spec.positionalParameters().size() + (repeats ? "..*" : ""))
                .paramLabel(label)
                .arity(arity)
                .type(repeats ? List.class : String.class)
                .auxiliaryTypes(String.class)
                .required(!arity.startsWith("0"))
                .description(help)
                .build());
    }

    final void addOption(String name, String label, String help) {
        spec.addOption(createOption(name, label, help).build());
    }

    final void addFlag(String name, String help) {
        spec.addOption(
                OptionSpec.builder(name).type(boolean.class).description(help).build());
    }

    final void addSetting(Option<?> setting) {
        if (setting.label().isEmpty()) {
            addFlag("--" + setting.name(), setting.help());
            return;
        }
        OptionSpec.Builder option = createOption("--" + setting.name(), setting.label(), setting.help());
        if (!setting.choices().isEmpty()) {
            option.completionCandidates(setting.choices());
        }
        spec.addOption((setting.repeats() ? option.type(List.class).auxiliaryTypes(String.class) : option).build());
    }

    static void writePng(BufferedImage image, OutputStream out) throws IOException {
        ImageIO.setUseCache(false);
        try {
            ImageIO.write(image, "png", out);
        } catch (IIOException e) {
            throw e.getCause() instanceof IOException cause ? cause : e;
        }
    }

    static OptionSpec.Builder createOption(String name, String label, String help) {
        return OptionSpec.builder(name).paramLabel(label).type(String.class).description(help);
    }
}
