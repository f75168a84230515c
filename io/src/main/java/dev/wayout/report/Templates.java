package dev.wayout.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Map;
import java.util.Objects;

/** Renders the Mustache templates of this package, which escape their values for HTML. */
final class Templates {
    /** Enough for element content and double-quoted attributes, which are all that the templates have. */
    private static final String[][] ESCAPES = {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}};

    private Templates() {}

    static String renderTemplate(String name, Map<String, Object> model) {
        return Mustache.compiler()
                .withEscaper(Escapers.simple(ESCAPES))
                .withLoader(Templates::openResource)
                .emptyStringIsFalse(true)
                .loadTemplate(name)
                .execute(model);
    }

    private static Reader openResource(String name) {
        return new InputStreamReader(Objects.requireNonNull(Templates.class.getResourceAsStream(name), name), UTF_8);
    }
}
