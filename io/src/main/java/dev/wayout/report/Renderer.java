package dev.wayout.report;

import dev.wayout.egress.result.Result;
import dev.wayout.read.Plan;
import java.io.IOException;
import java.io.OutputStream;

/** An output format. To add one, implement this interface with a {@code switch} over the sealed {@link Result}. */
@FunctionalInterface
public interface Renderer {
    /** Writes {@code result} in the coordinates and units of {@code plan}, and leaves {@code out} open. */
    void render(Plan plan, Result result, OutputStream out) throws IOException;
}
