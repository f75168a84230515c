/** The PDF reader, built on PDFBox. Damaged content is an error, since it could be a wall. */
@NullMarked
package dev.wayout.read.pdf;

import org.jspecify.annotations.NullMarked;
