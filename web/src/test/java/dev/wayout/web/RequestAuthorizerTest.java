package dev.wayout.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.output.JsonObject;
import dev.wayout.output.OutputFiles.ContentWriter;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequestAuthorizerTest {
    @TempDir
    Path directory;

    private WebServer server;
    private String host;
    private String sameOriginHeaders;

    @BeforeEach
    void start() throws IOException {
        Files.writeString(directory.resolve("plan.txt"), "S.E");
        Files.writeString(directory.resolve("private.txt"), "S..E");
        Files.writeString(directory.resolve("private.pgm"), "P2 2 1 255 255 255 ");
        server = WebServer.start(directory, Optional.of(directory.resolve("plan.txt")), Map.of());
        host = "Host: " + server.address().getAuthority() + "\r\n";
        sameOriginHeaders = host + "Origin: http://" + server.address().getAuthority() + "\r\n";
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void servesSameOriginRequestsOnLoopback() throws IOException {
        assertThat(server.address().toString()).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
        assertThat(send("GET", server.address().getPath(), host, ""))
                .startsWith("HTTP/1.1 200")
                .contains("default-src 'self'", "<title>Wayout");
        assertThat(post("answer", "{\"tree\":{\"map\":\"plan.txt\"}}")).contains("\"distance\":2,");
    }

    @Test
    void requiresSecretPathPrefix() throws IOException {
        for (String path : List.of(
                "/",
                "/state",
                "/" + "0".repeat(32) + "/state",
                server.address().getPath().substring(0, 32))) {
            assertThat(send("GET", path, host, "")).startsWith("HTTP/1.1 403");
        }
    }

    @Test
    void requiresMatchingHostAndOrigin() throws IOException {
        String state = server.address().getPath() + "state";
        String discard = server.address().getPath() + "discard";
        assertThat(send("GET", state, "Host: other.example:" + server.address().getPort() + "\r\n", ""))
                .startsWith("HTTP/1.1 403");
        assertThat(send("GET", state, host + "Origin: http://other.example\r\n", ""))
                .startsWith("HTTP/1.1 403");
        assertThat(send("POST", discard, host + "Origin: null\r\n", "{}")).startsWith("HTTP/1.1 403");
        assertThat(send("POST", discard, host, "{}")).startsWith("HTTP/1.1 403");
        assertThat(send("POST", discard, sameOriginHeaders, "{}")).startsWith("HTTP/1.1 200");
    }

    @Test
    void limitsRequestSizeAndDepth() throws IOException {
        for (String action : List.of("answer", "file?name=a.png")) {
            assertThat(exchange("POST " + server.address().getPath() + action + " HTTP/1.1\r\n" + sameOriginHeaders
                            + "Connection: close\r\nContent-Length: 200000000\r\n\r\n"))
                    .startsWith("HTTP/1.1 413");
        }
        assertThat(post("answer", "{\"tree\":" + "[".repeat(5000))).startsWith("HTTP/1.1 400");
    }

    @Test
    void readsOnlyScenarioFiles() throws IOException {
        String ros =
                "image: private.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.6\nfree_thresh: 0.2\n";
        assertThat(post("file?name=ros.yaml", ros)).startsWith("HTTP/1.1 200");
        for (Map<String, ?> tree : List.of(
                Map.of("map", "private.txt"),
                Map.of("map", directory.resolve("private.txt").toString()),
                Map.of("floors", Map.of("A", Map.of("map", "private.txt"))),
                Map.of("map", "plan.txt", "hazard", "private.txt"),
                Map.of("map", "ros.yaml"),
                Map.of("map", ros))) {
            assertThat(post("answer", new String(ContentWriter.toBytes(JsonObject.of("tree", tree)), UTF_8)))
                    .contains("is not one of this scenario's files");
        }
        assertThat(post("save", "{\"how\":\"ASK\",\"tree\":{\"map\":\"private.txt\"}}"))
                .startsWith("HTTP/1.1 403");
        assertThat(send("GET", server.address().getPath() + "../examples/maze.txt", host, ""))
                .startsWith("HTTP/1.1 404");
    }

    @Test
    void uploadsStayInScenarioDirectoryAndNeverOverwrite() throws IOException {
        for (String name : List.of("..%2Fa.png", "%2Ftmp%2Fa.png", ".hidden", "a%5Cb", "")) {
            assertThat(post("file?name=" + name, "x")).startsWith("HTTP/1.1 400");
        }
        assertThat(post("file?name=private.txt", "x")).contains("private-2.txt");
        assertThat(directory.resolve("private.txt")).hasContent("S..E");
    }

    private String post(String action, String body) throws IOException {
        return send("POST", server.address().getPath() + action, sameOriginHeaders, body);
    }

    private String send(String method, String path, String headers, String body) throws IOException {
        return exchange(method + " " + path + " HTTP/1.1\r\n" + headers + "Connection: close\r\nContent-Length: "
                + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
    }

    /** Uses a raw socket, because {@code HttpClient} cannot override the Host header. */
    private String exchange(String request) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), server.address().getPort())) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
