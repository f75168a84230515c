/**
 * Renders the {@link dev.wayout.egress.result.Result} of a query as text, JSON or HTML. Start at {@link dev.wayout.report.Answer}.
 *
 * <pre>
 * Result -+- ResultFormatter - TextDocument -+- TextRenderer
 *         |                                  +- HtmlRenderer
 *         +- JsonRenderer
 * </pre>
 */
@NullMarked
package dev.wayout.report;

import org.jspecify.annotations.NullMarked;
