package dev.wayout.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayout.draw.TextPicture;
import dev.wayout.model.Cell;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Reads plans from memory, and formats them for comparison. */
final class ReaderFixtures {

    private ReaderFixtures() {}

    static Source source(byte[] bytes) {
        return Source.of(new ByteArrayInputStream(bytes), "in");
    }

    static Source source(String text) {
        return source(text.getBytes(UTF_8));
    }

    /** {@code options} alternates names and values. */
    static Plan read(Source source, String... options) {
        Settings settings = new Settings();
        for (int i = 0; i < options.length; i += 2) {
            settings.set(options[i], options[i + 1]);
        }
        return Plan.read(source, settings);
    }

    static Plan read(String text, String... options) {
        return read(source(text), options);
    }

    /** Returns the rows of the map, joined by slashes. */
    static String formatMap(Plan plan) {
        Cell start = plan.start().orElseThrow();
        StringBuilder rows = new StringBuilder(String.join("/", TextPicture.map(plan.router(), plan.scenario())));
        rows.setCharAt(start.row() * (plan.router().grid().cols() + 1) + start.col(), 'S');
        return rows.toString();
    }

    /** Returns the travel distance from {@code cell} to the nearest exit, which is infinite if there is no route. */
    static double measureDistance(Plan plan, Cell cell) {
        return plan.router().survey(plan.scenario()).distance(cell.row(), cell.col());
    }

    static byte[] encode(BufferedImage image, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static byte[] loadResource(String name) throws IOException {
        try (InputStream in = ReaderFixtures.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    static void assertRejected(ThrowingCallable action, String... messageParts) {
        assertThatThrownBy(action).isInstanceOf(InputException.class).hasMessageContainingAll(messageParts);
    }
}
