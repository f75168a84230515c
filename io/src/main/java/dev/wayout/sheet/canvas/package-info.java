/** Drawing surfaces for a PDF page and for an image, with the bundled fonts. */
@NullMarked
package dev.wayout.sheet.canvas;

import org.jspecify.annotations.NullMarked;
