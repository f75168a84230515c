package dev.wayout.web;

import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.output.JsonObject;
import dev.wayout.output.OutputFiles.ContentWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** An HTTP response. {@code headers} are added to those that every response has. */
@SuppressWarnings("ArrayRecordComponent") // It is written once.
record Response(int status, String contentType, byte[] body, Map<String, String> headers) {
    private static final Map<String, String> CONTENT_TYPES =
            Map.of("html", "text/html; charset=utf-8", "js", "text/javascript", "css", "text/css");
    private static final String LEAFLET = "META-INF/resources/webjars/leaflet/1.9.4/dist/";

    Response(String contentType, byte[] body) {
        this(HTTP_OK, contentType, body, Map.of());
    }

    static Response json(JsonObject json) throws IOException {
        return new Response("application/json", ContentWriter.toBytes(json));
    }

    static Response image(BufferedImage image, String format, Map<String, String> headers) throws IOException {
        return new Response(
                HTTP_OK, "image/" + format, ContentWriter.toBytes(out -> ImageIO.write(image, format, out)), headers);
    }

    static Response error(int status, @Nullable String message) {
        return new Response(
                status, "text/plain; charset=utf-8", String.valueOf(message).getBytes(UTF_8), Map.of());
    }

    /** Reads a static asset of the web UI or of Leaflet. */
    static Response asset(String name) throws IOException {
        Matcher matcher =
                Pattern.compile("(leaflet/)?([a-z][a-z.-]*\\.(html|js|css))").matcher(name);
        if (!matcher.matches()) {
            throw HttpException.notFound("page");
        }
        return new Response(
                Objects.requireNonNull(CONTENT_TYPES.get(matcher.group(3))),
                readResource((matcher.group(1) == null ? "web/" : LEAFLET) + matcher.group(2)));
    }

    static byte[] readResource(String path) throws IOException {
        try (InputStream in = path.startsWith(LEAFLET)
                ? ClassLoader.getSystemResourceAsStream(path)
                : Response.class.getResourceAsStream(path)) {
            if (in == null) {
                throw HttpException.notFound("page");
            }
            return in.readAllBytes();
        }
    }
}
