package dev.wayout.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.wayout.read.InputException;
import dev.wayout.read.input.InvalidInputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.imageio.ImageIO;

/** Serves the web UI on a free port of 127.0.0.1. */
public final class WebServer implements AutoCloseable {
    private static final int MAX_SCENARIO_BYTES = 8 << 20;
    private static final int MAX_UPLOAD_BYTES = 128 << 20;

    private final HttpServer server;
    private final ExecutorService executor =
            Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
    private final RequestAuthorizer authorizer;
    private final ApiController controller;

    private WebServer(ApiController controller) throws IOException {
        this.controller = controller;
        // Disables Nagle's algorithm, which would delay each small response by about 40 ms.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        ImageIO.setUseCache(false);
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        authorizer = new RequestAuthorizer(server.getAddress().getPort());
        server.createContext("/", this::handle);
        server.setExecutor(executor);
        server.start();
    }

    /**
     * Starts to serve a map or scenario {@code file} or, if it is empty, the welcome screen.
     *
     * @param baseDirectory where a subdirectory is created for files uploaded on the welcome screen
     * @param settings options without their dashes, each with the values given for it, to apply to the scenario
     * @throws IllegalArgumentException if the file cannot be read
     */
    public static WebServer start(Path baseDirectory, Optional<Path> file, Map<String, List<String>> settings)
            throws IOException {
        try {
            return new WebServer(new ApiController(baseDirectory, file, settings));
        } catch (InvalidInputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** The base URL, which includes the secret that every request needs. */
    public URI address() {
        return authorizer.address;
    }

    @Override
    public void close() {
        server.stop(0);
        executor.shutdown();
    }

    private Response createResponse(HttpExchange exchange) {
        try {
            return dispatch(exchange);
        } catch (HttpException e) {
            return Response.error(e.status, e.getMessage());
        } catch (InvalidInputException | InputException | IllegalArgumentException e) {
            return Response.error(HTTP_BAD_REQUEST, e.getMessage());
        } catch (AccessDeniedException e) {
            return Response.error(HTTP_INTERNAL_ERROR, "There is no permission to write " + e.getMessage());
        } catch (IOException e) {
            return Response.error(HTTP_INTERNAL_ERROR, e.getMessage());
        } catch (OutOfMemoryError _) {
            return Response.error(
                    HTTP_INTERNAL_ERROR, "Out of heap memory; restart with, for example, JAVA_OPTS=-Xmx8g.");
        } catch (RuntimeException e) {
            return Response.error(HTTP_INTERNAL_ERROR, "Internal error, please report it: " + e);
        }
    }

    private Response dispatch(HttpExchange exchange) throws IOException {
        String action = authorizer.authorize(exchange);
        Map<String, String> query = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "")
                .split("&", -1)) {
            String[] parts = pair.split("=", 2);
            query.put(parts[0], parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "");
        }
        Optional.ofNullable(query.get("plan")).ifPresent(controller::checkPlanId);
        return switch (exchange.getRequestMethod()) {
            case "GET" -> controller.get(action, query);
            case "POST" ->
                action.equals("file")
                        ? controller.receive(query.getOrDefault("name", ""), readBody(exchange, MAX_UPLOAD_BYTES))
                        : controller.post(action, JsonTrees.read(readBody(exchange, MAX_SCENARIO_BYTES)));
            default -> throw new HttpException(HTTP_BAD_METHOD, "Only GET and POST are answered.");
        };
    }

    private static byte[] readBody(HttpExchange exchange, int maxBytes) throws IOException {
        String contentLength =
                Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Content-Length"), "0");
        byte[] body = Long.parseLong(contentLength) > maxBytes
                ? null
                : exchange.getRequestBody().readNBytes(maxBytes + 1);
        if (body == null || body.length > maxBytes) {
            throw new HttpException(
                    HTTP_ENTITY_TOO_LARGE, "That is too large; the limit is " + (maxBytes >> 20) + " MiB.");
        }
        return body;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = createResponse(exchange);
            Headers headers = exchange.getResponseHeaders();
            response.headers().forEach(headers::set);
            headers.set("Content-Type", response.contentType());
            headers.set(
                    "Content-Security-Policy",
                    "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'; base-uri 'none'");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Referrer-Policy", "same-origin");
            headers.set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(response.status(), response.body().length);
            exchange.getResponseBody().write(response.body());
            exchange.getResponseBody().flush();
        }
    }
}
