/** Readers of raster maps: images and ROS occupancy maps. */
@NullMarked
package dev.wayout.read.raster;

import org.jspecify.annotations.NullMarked;
