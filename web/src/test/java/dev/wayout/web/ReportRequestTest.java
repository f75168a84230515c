package dev.wayout.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportRequestTest {
    @TempDir
    Path directory;

    @Test
    void returnsPdfIfRequestNamesSheetSize() throws IOException {
        Path scenario = Files.writeString(directory.resolve("plan.yaml"), "map: |\n  S.E\ncell-size: 1\n");
        ApiController controller = new ApiController(directory, Optional.of(scenario), Map.of());
        String version = String.valueOf(
                JsonTrees.read(controller.get("state", Map.of()).body()).get("version"));

        assertThat(requestReport(controller, Map.of("version", version))).startsWith("<!DOCTYPE html>");
        assertThat(requestReport(controller, Map.of("version", version, "sheet", "a4")))
                .startsWith("%PDF");
        assertThatThrownBy(() -> requestReport(controller, Map.of("version", version, "sheet", "B5")))
                .hasMessageContaining("not a sheet size");
    }

    private static String requestReport(ApiController controller, Map<String, Object> request) throws IOException {
        return new String(controller.post("report", request).body(), ISO_8859_1);
    }
}
