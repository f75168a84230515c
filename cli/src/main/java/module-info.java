/** The command line. */
@org.jspecify.annotations.NullMarked
module dev.wayout.cli {
    requires dev.wayout.io;
    requires dev.wayout.web;
    requires info.picocli;
}
