/** The command line: it parses options, writes files, and prints the answers of {@code dev.wayout.report}. */
@NullMarked
package dev.wayout.cli;

import org.jspecify.annotations.NullMarked;
