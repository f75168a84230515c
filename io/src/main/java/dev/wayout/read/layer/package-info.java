/** The layers of a drawing, and the roles that the user gives them. */
@NullMarked
package dev.wayout.read.layer;

import org.jspecify.annotations.NullMarked;
