/** The STEP physical file format (ISO 10303-21). A file is indexed in one pass, and an instance is parsed only when it is used. */
@NullMarked
package dev.wayout.read.step;

import org.jspecify.annotations.NullMarked;
