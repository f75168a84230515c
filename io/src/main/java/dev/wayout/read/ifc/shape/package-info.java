/** Evaluates IFC placements, curves, profiles and representation items, in the file's length unit. Attribute indices follow the schemas, which agree on all that is read. */
@NullMarked
package dev.wayout.read.ifc.shape;

import org.jspecify.annotations.NullMarked;
