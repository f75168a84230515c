package dev.wayout;

import dev.wayout.internal.ListViews;
import dev.wayout.model.Cell;
import dev.wayout.model.Exit;
import dev.wayout.model.Heading;
import dev.wayout.model.Link;
import dev.wayout.model.Waypoint;
import dev.wayout.search.collections.Lazy;
import dev.wayout.search.graph.RoutePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of a route query: an {@link Escape}, or a {@link NoEscape} with its reason. */
public sealed interface Outcome {

    /**
     * A straight stretch of a route, or a link. Its distance counts terrain at its cost, and its length does not.
     *
     * @param heading the nearest of the eight; null for a link
     * @param steps how many cells it adds to the path
     * @param link null for a stretch
     * @param end the cell at which it ends
     * @param bearing in degrees clockwise from north; not a number for a link
     */
    record Leg(
            @Nullable Heading heading,
            int steps,
            double distance,
            double length,
            @Nullable Link link,
            Cell end,
            double bearing) {}

    /** A safe route. Thread-safe. */
    final class Escape implements Outcome {

        private final RoutePath path;
        private final Exit exit;

        private final double distance;
        private final double speed;
        private final Lazy<Double> margin;

        Escape(RoutePath path, Exit exit, double speed, Lazy<Double> margin) {
            this.path = path;
            this.exit = exit;
            this.distance = path.distance();
            this.speed = speed;
            this.margin = margin;
        }

        public Exit exit() {
            return exit;
        }

        /** The length in cells, or in metres if the grid has a cell size; terrain included. */
        public double distance() {
            return distance;
        }

        /** The geometric length, ignoring terrain costs. */
        public double length() {
            return path.length();
        }

        /** The distance divided by the runner's speed. */
        public double time() {
            return distance / speed;
        }

        /**
         * The minimum time by which the runner precedes the threats on any cell of the route; infinite if none ever
         * reaches it. The first call costs a search.
         */
        public double margin() {
            return margin.get();
        }

        /** Every cell that the route enters, from the start to the exit, as a lazy view. */
        public List<Cell> path() {
            return path.cells();
        }

        /** The route as turn-by-turn directions, as a view. */
        public List<Leg> legs() {
            List<Waypoint> points = path.waypoints();
            return ListViews.of(points.size() - 1, index -> {
                RoutePath.Leg leg = path.getLeg(index);
                double bearing =
                        leg.link() != null ? Double.NaN : points.get(index).bearingTo(points.get(index + 1));
                Heading heading = leg.link() != null ? null : Heading.nearest(bearing);
                return new Leg(heading, leg.steps(), leg.distance(), leg.length(), leg.link(), leg.end(), bearing);
            });
        }

        /** The points at which the route starts, turns and ends, with both ends of each link, as a view. */
        public List<Waypoint> waypoints() {
            return path.waypoints();
        }

        @Override
        public String toString() {
            return "Escape[exit=" + exit.name() + ", distance=" + distance + "]";
        }
    }

    /** There is no safe route. */
    record NoEscape(Reason reason) implements Outcome {

        public enum Reason {
            /** No exit works: there is none, or all are closed or too narrow. */
            NO_EXIT,
            /** Walls leave no working exit within reach. */
            CUT_OFF,
            /** An exit can be reached, but not before the threats. */
            CAUGHT
        }
    }
}
