package dev.wayout.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.read.Plan;
import dev.wayout.report.format.TextDocument;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RendererTest {
    @TempDir
    Path directory;

    @Test
    void htmlEscapesUserTextInElementsAndAttributes() throws IOException {
        String html = render(new HtmlRenderer("{{date}}", List.of("<i>")), """
                floors:
                  '"><i>':
                    map: |
                      S..
                exits: [{name: '<i>&', at: ['"><i>', 0, 2]}]
                """);
        assertThat(html)
                .contains("<h1>{{date}}</h1>", "alt=\"The plan &quot;&gt;&lt;i&gt;\"", "<td>&lt;i&gt;&amp;</td>")
                .doesNotContain("<i>");
    }

    @Test
    void noRendererEmitsNoBreakMarker() throws IOException {
        for (Renderer renderer :
                List.of(new TextRenderer(false), new JsonRenderer(), new HtmlRenderer("", List.of()))) {
            assertThat(render(renderer, "map: |\n  E.#..\nlimit: 5\n"))
                    .contains("1 pocket at (0, 3)")
                    .doesNotContain(TextDocument.preventBreaks(" "));
        }
    }

    private String render(Renderer renderer, String scenario) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Answer.survey(Plan.read(Files.writeString(directory.resolve("scenario.yaml"), scenario)))
                .write(renderer, out);
        return out.toString(UTF_8);
    }
}
