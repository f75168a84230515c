/** Escape routing on grid maps. Start at {@link dev.wayout.Router}. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The module of the readers is compiled later.
module dev.wayout {
    requires transitive org.jspecify;
    requires org.apache.commons.rng.core;

    exports dev.wayout;
    exports dev.wayout.model;
    exports dev.wayout.puzzles;
    exports dev.wayout.internal to
            dev.wayout.egress,
            dev.wayout.io;
    exports dev.wayout.search.collections to
            dev.wayout.egress,
            dev.wayout.io,
            dev.wayout.web;
}
