/** The SVG reader, built on Batik. Newer SVG and CSS is translated to SVG 1.1 and CSS 2, or rejected. */
@NullMarked
package dev.wayout.read.svg;

import org.jspecify.annotations.NullMarked;
