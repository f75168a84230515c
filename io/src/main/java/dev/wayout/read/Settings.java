package dev.wayout.read;

import dev.wayout.read.options.OptionValues;

/**
 * How to read a map, with the names and values of the command line's options:
 *
 * <pre>{@code new Settings().set("legend", "green=exit").set("cell-size", "0.05").set("from", "10,20")}</pre>
 *
 * <p>A builder: not thread-safe.
 */
public final class Settings {

    final OptionValues values = new OptionValues();

    /** No settings. */
    public Settings() {}

    /**
     * Takes an option, named without its dashes. Each {@code exit}, {@code threat}, {@code closed}, {@code ignore} and {@code legend}
     * adds to those before; a flag takes {@code true}.
     *
     * @throws InputException if there is no such option, or the value does not suit it
     */
    public Settings set(String option, String value) {
        return InputException.translateErrors(() -> {
            values.set(option, value);
            return this;
        });
    }
}
