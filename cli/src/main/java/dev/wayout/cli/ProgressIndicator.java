package dev.wayout.cli;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** After two seconds, shows the current stage and the elapsed time if standard error is a terminal. */
final class ProgressIndicator implements AutoCloseable {

    private static final Duration INITIAL_DELAY = Duration.ofSeconds(2);
    private static final Duration PERIOD = Duration.ofMillis(250);

    private final Terminal terminal;
    private final long startNanos = System.nanoTime();

    private String stage = "";
    private volatile boolean closed;

    ProgressIndicator(Terminal terminal) {
        this.terminal = terminal;
        if (terminal.isStderrTty) {
            Thread.ofPlatform().daemon().start(this::showUntilClosed);
        }
    }

    synchronized void setStage(String newStage) {
        stage = newStage;
    }

    synchronized void show() {
        if (!closed && !stage.isEmpty()) {
            terminal.printStatus("wayout: " + stage + "... "
                    + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos) + " s");
        }
    }

    /** Erases the status line, before a result or an error is printed. */
    @Override
    public synchronized void close() {
        closed = true;

        terminal.printStatus("");
    }

    private void showUntilClosed() {
        LockSupport.parkNanos(INITIAL_DELAY.toNanos());
        while (!closed) {
            show();
            LockSupport.parkNanos(PERIOD.toNanos());
        }
    }
}
