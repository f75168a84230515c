/** Rasterization of vector documents, shared by the PDF and SVG readers. No external resource is loaded. */
@NullMarked
package dev.wayout.read.document;

import org.jspecify.annotations.NullMarked;
