/** Checks that the core gives the same results in JavaScript as on the JVM. Not shipped. */
@org.jspecify.annotations.NullMarked
module dev.wayout.platforms {
    requires dev.wayout;
}
