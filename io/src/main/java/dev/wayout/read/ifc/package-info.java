/** The IFC reader: it collects the storeys, spaces, doors and elements of a model, from which {@code building.bim} derives the floors. */
@NullMarked
package dev.wayout.read.ifc;

import org.jspecify.annotations.NullMarked;
