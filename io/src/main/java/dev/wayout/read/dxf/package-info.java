/** The DXF reader: it parses the groups of a file, and expands the blocks of its model space into marks. */
@NullMarked
package dev.wayout.read.dxf;

import org.jspecify.annotations.NullMarked;
