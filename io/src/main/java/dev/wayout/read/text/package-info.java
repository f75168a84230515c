/**
 * Readers of text, CSV, list literals and Moving AI maps. Each fills a {@code SymbolMatrix} for {@code SymbolMapper}.
 */
@NullMarked
package dev.wayout.read.text;

import org.jspecify.annotations.NullMarked;
