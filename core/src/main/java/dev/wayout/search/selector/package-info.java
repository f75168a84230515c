/** Algorithm selection and preprocessing. This is the only package that refers to the algorithm packages. */
@NullMarked
package dev.wayout.search.selector;

import org.jspecify.annotations.NullMarked;
