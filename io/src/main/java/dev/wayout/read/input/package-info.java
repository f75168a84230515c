/** Input files and streams: text decoding, YAML and value parsing, and errors that carry a location. */
@NullMarked
package dev.wayout.read.input;

import org.jspecify.annotations.NullMarked;
