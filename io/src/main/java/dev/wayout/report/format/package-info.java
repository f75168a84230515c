/** The wording of results, as paragraphs and tables that the renderers lay out. */
@NullMarked
package dev.wayout.report.format;

import org.jspecify.annotations.NullMarked;
