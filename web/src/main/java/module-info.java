/** The web UI of {@code wayout open}, and its server. */
@org.jspecify.annotations.NullMarked
module dev.wayout.web {
    requires dev.wayout.io;
    requires jdk.httpserver;
    requires leaflet;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;

    exports dev.wayout.web;
}
