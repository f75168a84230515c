/** The colours and hatch patterns of pictures and plots. */
@NullMarked
package dev.wayout.draw.style;

import org.jspecify.annotations.NullMarked;
