package dev.wayout.web;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/**
 * Accepts only requests with the secret path prefix, this server's {@code Host} and, except for GET, its
 * {@code Origin}.
 */
final class RequestAuthorizer {
    final URI address;

    RequestAuthorizer(int port) {
        byte[] secret = new byte[16];
        new SecureRandom().nextBytes(secret);
        address = URI.create("http://127.0.0.1:" + port + "/" + HexFormat.of().formatHex(secret) + "/");
    }

    /** Returns the request's path after the secret prefix. */
    String authorize(HttpExchange exchange) {
        List<String> origins = exchange.getRequestHeaders().getOrDefault("Origin", List.of());
        // Checking the Host header prevents DNS rebinding.
        if (!List.of(address.getAuthority()).equals(exchange.getRequestHeaders().get("Host"))) {
            throw new HttpException(HTTP_FORBIDDEN, "This server answers only as " + address.getAuthority() + ".");
        }
        if (!origins.equals(List.of("http://" + address.getAuthority()))
                && !(origins.isEmpty() && exchange.getRequestMethod().equals("GET"))) {
            throw new HttpException(HTTP_FORBIDDEN, "Only Wayout's own page may ask this.");
        }
        String path = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
        String start =
                path.substring(0, Math.min(path.length(), address.getPath().length()));
        if (!MessageDigest.isEqual(start.getBytes(UTF_8), address.getPath().getBytes(UTF_8))) {
            throw new HttpException(HTTP_FORBIDDEN, "Open the whole address that wayout printed.");
        }
        return path.substring(start.length());
    }
}
