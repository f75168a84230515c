package dev.wayout.read.options;

import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.ValueParser;
import dev.wayout.read.input.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings from one source: the options, or a scenario file. Not thread-safe. */
public final class OptionValues {
    private record Entry(Object value, String text, String location) {}

    private final Map<Option<?>, List<Entry>> values = new HashMap<>();

    /** Takes an option as it was typed, named without its dashes. */
    public void set(String name, String text) {
        String location = "--" + name;
        Option<?> option = Options.all().stream()
                .filter(known -> known.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(location, "there is no such option"));
        add(option, new Entry(option.parse(ValueParser.normalizeUnicode(text), location), text, location));
    }

    /** These settings with others over them. */
    OptionValues overriddenBy(OptionValues overrides) {
        OptionValues merged = new OptionValues();
        Stream.of(this, overrides)
                .forEach(some ->
                        some.values.forEach((option, getAll) -> getAll.forEach(each -> merged.add(option, each))));
        // An overriding cell-size or scale replaces both of the lower layer.
        if (overrides.hasSize()) {
            Stream.of(Options.CELL_SIZE, Options.SCALE)
                    .filter(option -> overrides.get(option).isEmpty())
                    .forEach(merged.values::remove);
        }
        return merged;
    }

    boolean hasSize() {
        return values.containsKey(Options.CELL_SIZE) || values.containsKey(Options.SCALE);
    }

    public void read(Option<?> option, YamlNode value) {
        String text = value.isScalar() ? value.rawText() : "";
        option.readAll(value).forEach(each -> add(option, new Entry(each, text, value.location())));
    }

    /** The last value that was given. */
    public <T> Optional<T> get(Option<T> option) {
        return getAll(option).stream().reduce((earlier, later) -> later);
    }

    @SuppressWarnings("unchecked") // Each value was made by the option that it is kept under.
    public <T> List<T> getAll(Option<T> option) {
        return values.getOrDefault(option, List.of()).stream()
                .map(given -> (T) given.value)
                .toList();
    }

    /** Where an option was last given. */
    public Optional<String> location(Option<?> option) {
        return findLastEntry(option).map(Entry::location);
    }

    /** Returns the last value as it was typed; empty text for a list or a mapping. */
    Optional<String> getText(Option<?> option) {
        return findLastEntry(option).map(Entry::text);
    }

    /** Whether these settings give their own positions as X and Y. That says nothing about any others. */
    public boolean isXy() {
        return get(Options.XY).orElseGet(Options.XY::defaultValue);
    }

    private Optional<Entry> findLastEntry(Option<?> option) {
        return values.getOrDefault(option, List.of()).stream().reduce((_, later) -> later);
    }

    private void add(Option<?> option, Entry entry) {
        values.computeIfAbsent(option, _ -> new ArrayList<>()).add(entry);
    }
}
