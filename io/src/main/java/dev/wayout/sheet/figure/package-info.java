/** The annotated plan of one floor. It is built in metres, and painted at any scale. */
@NullMarked
package dev.wayout.sheet.figure;

import org.jspecify.annotations.NullMarked;
