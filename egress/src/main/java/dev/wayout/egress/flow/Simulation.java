package dev.wayout.egress.flow;

import dev.wayout.egress.gate.Gate;
import dev.wayout.egress.gate.GateNetwork;
import dev.wayout.egress.gate.HydraulicModel;
import dev.wayout.egress.gate.Leg;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * Moves people along their routes, from event to event. Each gate has a queue for each direction. Its first person passes once the
 * gate's headway is over and the next compartment has room. Queues that wait for one compartment take turns.
 */
final class Simulation {
    private final List<Occupant> occupants;
    private final Consumer<Traversal> observer;
    private final Lane[] lanes;
    private final Space[] spaces;

    /** An id from 0 is a person who sets off or arrives at a gate. The complement of a lane's index is the end of a headway. */
    private final EventQueue events = new EventQueue();

    private final Deque<Space> vacatedSpaces = new ArrayDeque<>();
    private final Walker[] walkers;
    private double now;

    /** One direction of a gate. */
    private static final class Lane {
        final int index;
        final double headway;
        final Deque<Walker> queue = new ArrayDeque<>();
        double nextTime;

        /** Whether it waits for an event or for room, and so will be served without being asked. */
        boolean isPending;

        Lane(int index, double headway) {
            this.index = index;
            this.headway = headway;
        }
    }

    /** The state of a compartment. */
    private static final class Space {
        final int capacity;
        final Deque<Lane> blockedLanes = new ArrayDeque<>();
        int count;

        Space(int capacity) {
            this.capacity = capacity;
        }
    }

    private static final class Walker {
        final int person;
        final double speed;
        Leg leg;
        double entry = Double.NaN;
        double arrival;
        int rank;

        Walker(int person, double speed, Leg leg) {
            this.person = person;
            this.speed = speed;
            this.leg = leg;
        }
    }

    private Simulation(
            GateNetwork network,
            ToDoubleFunction<Gate> flow,
            List<Occupant> occupants,
            List<Leg> routes,
            Consumer<Traversal> observer) {
        this.occupants = occupants;
        this.observer = observer;
        lanes = new Lane[2 * network.gates.size()];
        Arrays.setAll(lanes, index -> new Lane(index, 1 / flow.applyAsDouble(network.gates.get(index / 2))));
        spaces = network.compartments.stream()
                .map(compartment -> new Space(compartment.getCapacity()))
                .toArray(Space[]::new);
        walkers = new Walker[routes.size()];
        Arrays.setAll(
                walkers, person -> new Walker(person, occupants.get(person).speed(), routes.get(person)));
    }

    /** Evacuates {@code occupants}, each by the route at the same index. Every gate on a route must have a {@code flow} above 0. */
    static void run(
            GateNetwork network,
            ToDoubleFunction<Gate> flow,
            List<Occupant> occupants,
            List<Leg> routes,
            Consumer<Traversal> observer) {
        new Simulation(network, flow, occupants, routes, observer).run();
    }

    private void run() {
        for (Walker walker : walkers) {
            getSpace(walker.leg).count++;
            events.add(occupants.get(walker.person).startDelay(), walker.person);
        }
        while (!events.isEmpty() || releaseGridlock()) {
            now = events.getFirstTime();
            int id = events.removeFirst();
            if (id < 0) {
                serve(lanes[~id]);
            } else if (Double.isNaN(walkers[id].entry)) {
                startLeg(walkers[id]);
            } else {
                joinQueue(walkers[id]);
            }
            while (!vacatedSpaces.isEmpty()) {
                Space space = vacatedSpaces.remove();
                for (int turns = space.blockedLanes.size(); turns > 0 && space.count < space.capacity; turns--) {
                    serve(space.blockedLanes.remove());
                }
            }
        }
    }

    /** People do not slow themselves, so a lone walker keeps the free speed. */
    private void startLeg(Walker walker) {
        Leg leg = walker.leg;
        double density = (getSpace(leg).count - 1) / Math.max(leg.compartment.area(), 1);
        walker.entry = now;
        walker.arrival = now + leg.distance / (walker.speed * HydraulicModel.computeSpeedFactor(density));
        events.add(walker.arrival, walker.person);
    }

    private void joinQueue(Walker walker) {
        Gate gate = walker.leg.gate;
        Lane lane = lanes[
                2 * gate.index()
                        + (walker.leg.compartment.index() == gate.side().index() ? 0 : 1)];
        lane.queue.add(walker);
        walker.rank = lane.queue.size();
        if (!lane.isPending) {
            serve(lane);
        }
    }

    /** Lets the first of a queue pass if it can, or else arranges to try again. */
    private void serve(Lane lane) {
        lane.isPending = true;
        Leg next = lane.queue.element().leg.next;
        Lane opposite = lanes[lane.index ^ 1];
        if (now < lane.nextTime) {
            events.add(lane.nextTime, ~lane.index);
        } else if (next != null && getSpace(next).count >= getSpace(next).capacity && opposite.queue.isEmpty()) {
            // With a counterflow, people change places instead.
            getSpace(next).blockedLanes.add(lane);
        } else {
            pass(lane);
        }
    }

    private void pass(Lane lane) {
        Walker walker = lane.queue.remove();
        Lane opposite = lanes[lane.index ^ 1];
        observer.accept(new Traversal(walker.person, walker.leg, walker.entry, walker.arrival, now, walker.rank));
        opposite.nextTime = now + lane.headway;
        // A waiting counterflow has the next turn.
        lane.nextTime = opposite.queue.isEmpty() ? opposite.nextTime : Math.nextUp(opposite.nextTime);
        lane.isPending = !lane.queue.isEmpty();
        if (lane.isPending) {
            events.add(lane.nextTime, ~lane.index);
        }
        getSpace(walker.leg).count--;
        vacatedSpaces.add(getSpace(walker.leg));
        Leg next = walker.leg.next;
        if (next != null) {
            walker.leg = next;
            getSpace(next).count++;
            startLeg(walker);
        }
    }

    /** If queues wait for each other in a ring, lets one person squeeze in. Returns false if nobody waits. */
    private boolean releaseGridlock() {
        for (Space space : spaces) {
            if (!space.blockedLanes.isEmpty()) {
                Lane lane = space.blockedLanes.remove();
                now = Math.max(now, lane.nextTime);
                pass(lane);
                return true;
            }
        }
        return false;
    }

    private Space getSpace(Leg leg) {
        return spaces[leg.compartment.index()];
    }
}
