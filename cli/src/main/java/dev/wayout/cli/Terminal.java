package dev.wayout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.draw.TextFormats;
import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The standard streams, in UTF-8, and whether they are terminals. */
final class Terminal {

    final InputStream in;
    final OutputStream out;
    final boolean isStderrTty;
    final boolean hasColour;
    private final PrintStream err;
    private int statusLength;

    /** @param ttyStreams has "out" and "err" for those streams that are terminals */
    Terminal(InputStream in, OutputStream out, OutputStream err, String ttyStreams, Map<String, String> environment) {
        this.in = in;
        this.out = new BufferedOutputStream(new BrokenPipeFilter(out), 1 << 16);
        this.err = new PrintStream(err, true, UTF_8);
        this.isStderrTty = ttyStreams.contains("err");
        this.hasColour = ttyStreams.contains("out")
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !environment.getOrDefault("TERM", "").equals("dumb");
    }

    /** Prints each of {@code lines} with its control characters escaped. */
    void printLines(List<?> lines) throws IOException {
        for (Object line : lines) {
            printRaw(TextFormats.escapeControlCharacters(line.toString()) + "\n");
        }
    }

    void printRaw(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    void printError(String message) {
        printStatus("");
        err.print("wayout: " + TextFormats.escapeControlCharacters(message) + "\n");
    }

    /** Overwrites the status line on standard error; an empty {@code text} erases it. */
    void printStatus(String text) {
        if (statusLength + text.length() > 0) {
            err.print("\r" + " ".repeat(statusLength) + "\r" + text);
            statusLength = text.length();
        }
    }

    /** Ignores a broken pipe, and propagates other write errors such as a full disk. */
    private static final class BrokenPipeFilter extends FilterOutputStream {
        private boolean closed;

        BrokenPipeFilter(OutputStream out) {
            super(out);
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            try {
                if (!closed) {
                    out.write(bytes, from, length);
                }
            } catch (IOException e) {
                closed = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
                if (!closed) {
                    throw new IOException("cannot write the answer: " + e.getMessage(), e);
                }
            }
        }
    }
}
