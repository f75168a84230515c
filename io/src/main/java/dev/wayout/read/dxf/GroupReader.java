package dev.wayout.read.dxf;

import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.dxf.entity.Location;

/** Reads the groups of a file in order. */
sealed interface GroupReader permits AsciiGroupReader, BinaryGroupReader {
    String TRUNCATION_MESSAGE = "the file is truncated: it ends without EOF; export it again";

    /** Returns the next group, or throws if the file ends. Binary data is returned as an empty string. */
    Entity.Group readGroup();

    /** The current position. */
    Location getLocation();
}
