/** Hazard arrival times from tables and from Fire Dynamics Simulator (FDS) runs, which are also maps. */
@NullMarked
package dev.wayout.read.hazard;

import org.jspecify.annotations.NullMarked;
