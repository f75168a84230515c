package dev.wayout.cli;

import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.read.options.Option;
import dev.wayout.read.options.Options;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** One invocation of a command: the parsed arguments and the output streams. */
record Invocation(ParseResult parseResult, Terminal terminal, ProgressIndicator progress) {

    String argument(int index) {
        return parseResult.matchedPositional(index).getValue();
    }

    boolean hasOption(String option) {
        return parseResult.hasMatchedOption(option);
    }

    Optional<String> value(String option) {
        return values(option).stream().findFirst();
    }

    /** The value of each occurrence of {@code option}. A flag has the value "true". */
    List<String> values(String option) {
        OptionSpec matched = parseResult.matchedOption(option);
        Object value = matched == null ? List.of() : matched.getValue();
        return (value instanceof List<?> list ? list : List.of(value))
                .stream().map(Object::toString).toList();
    }

    /** The value of {@code --picture}. */
    Optional<String> getPictureName() {
        Optional<String> name = value("--picture");
        if (name.isPresent() && !name.get().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new IllegalArgumentException("--picture: the picture is a PNG, so end " + name.get() + " in .png");
        }
        return name;
    }

    /** The options that are scenario settings, as opposed to output options. */
    Settings settings() {
        Settings settings = new Settings();
        for (Option<?> option : Options.all()) {
            values("--" + option.name()).forEach(value -> settings.set(option.name(), value));
        }
        return settings;
    }

    /** A file, or standard input for {@code -}. */
    Source source(String name) {
        return name.equals("-") ? Source.of(terminal.in, "standard input") : Source.of(Path.of(name));
    }
}
