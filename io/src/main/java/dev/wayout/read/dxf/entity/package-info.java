/** The geometry of DXF entities, in the three-dimensional coordinates of the block that contains them. */
@NullMarked
package dev.wayout.read.dxf.entity;

import org.jspecify.annotations.NullMarked;
