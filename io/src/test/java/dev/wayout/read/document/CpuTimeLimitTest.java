package dev.wayout.read.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class CpuTimeLimitTest {
    private static final Duration LIMIT = Duration.ofMillis(100);

    @Test
    void idleTimeDoesNotCount() throws Exception {
        String result = CpuTimeLimit.callWithin(LIMIT, () -> {
            Thread.sleep(700);
            return "done";
        });
        assertThat(result).isEqualTo("done");
    }

    @Test
    void cpuBoundTaskTimesOut() {
        assertThatThrownBy(() -> CpuTimeLimit.callWithin(LIMIT, () -> {
                    while (true) {
                        CpuTimeLimit.checkCancelled();
                    }
                }))
                .isInstanceOf(TimeoutException.class);
    }
}
