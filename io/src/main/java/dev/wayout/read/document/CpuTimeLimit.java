package dev.wayout.read.document;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;

/** Limits a task by its CPU time, so that the load on the machine does not decide which files are read. */
public final class CpuTimeLimit {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(500);

    private CpuTimeLimit() {}

    /** Runs {@code work} in a new thread, which is interrupted once it has used {@code limit}. */
    static <T> T callWithin(Duration limit, Callable<T> action)
            throws InterruptedException, ExecutionException, TimeoutException {
        FutureTask<T> task = new FutureTask<>(action);
        Thread worker = Thread.ofPlatform().daemon().name("wayout page").start(task);
        try {
            while (!worker.join(POLL_INTERVAL)) {
                if (ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.threadId()) > limit.toNanos()) {
                    throw new TimeoutException();
                }
            }
            return task.get();
        } finally {
            task.cancel(true);
        }
    }

    /** Ends the calling task if it has been cancelled. */
    public static void checkCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
