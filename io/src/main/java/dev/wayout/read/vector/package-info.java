/**
 * The shapes of a vector drawing, whatever its format, and what is recognised in them.
 *
 * <pre>
 * Mark ─ MarkLayers ─┬─ wall marks ─ rasterised ──────────┐
 *                    ├─ ArcFitter ─ SwingFinder ─ SwingRecognizer ─ doors, and the walls without their swings
 *                    └─ text marks ─ LabelReader ─ room names
 * </pre>
 *
 * A missed door makes a check fail visibly, but a false one could make it pass, so recognition never erases a line that
 * continues past the jambs.
 */
@NullMarked
package dev.wayout.read.vector;

import org.jspecify.annotations.NullMarked;
