package dev.wayout.web;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

/** An error response, with its HTTP status and message. */
final class HttpException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;

    HttpException(int status, String message) {
        super(message);
        this.status = status;
    }

    static HttpException notFound(String resourceType) {
        return new HttpException(HTTP_NOT_FOUND, "There is no such " + resourceType + ".");
    }
}
