/** Analyses building plans, and holds the rules and findings of an egress check. It reads no files. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings({"module", "requires-transitive-automatic"}) // dev.wayout.io is compiled later; JTS is automatic.
module dev.wayout.egress {
    requires transitive dev.wayout;
    requires transitive org.locationtech.jts;

    exports dev.wayout.building;
    exports dev.wayout.egress;
    exports dev.wayout.egress.flow;
    exports dev.wayout.egress.result;
    exports dev.wayout.egress.rules;
    exports dev.wayout.egress.gate to
            dev.wayout.io;
    exports dev.wayout.egress.network to
            dev.wayout.io;
    exports dev.wayout.geometry to
            dev.wayout.io;
    exports dev.wayout.building.bim to
            dev.wayout.io;
    exports dev.wayout.building.bim.model to
            dev.wayout.io;
    exports dev.wayout.building.grid to
            dev.wayout.io;
}
