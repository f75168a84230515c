package dev.wayout.search.graph;

import dev.wayout.internal.UncheckedGridAccess;
import dev.wayout.model.Grid;
import dev.wayout.model.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The directed edges of a {@link GridGraph}'s links, indexed by both endpoints. */
public final class LinkEdges {
    /**
     * One direction of a link.
     *
     * @param id its index in {@link #all}
     * @param steps its weight, in straight steps at cost 1
     */
    public record LinkEdge(int id, int from, int to, double steps, Link link) {}

    public static final LinkEdges NONE = new LinkEdges(List.of());

    private final List<LinkEdge> all;
    private final NavigableMap<Integer, List<LinkEdge>> byStart = new TreeMap<>();
    private final NavigableMap<Integer, List<LinkEdge>> byEnd = new TreeMap<>();

    private LinkEdges(List<LinkEdge> all) {
        this.all = all;
        for (LinkEdge linkEdge : all) {
            byStart.computeIfAbsent(linkEdge.from, unused -> new ArrayList<>(1)).add(linkEdge);
            byEnd.computeIfAbsent(linkEdge.to, unused -> new ArrayList<>(1)).add(linkEdge);
        }
    }

    /** The runner's link edges, of the links that are not closed and have both ends open. */
    public static LinkEdges ofRunner(Grid grid, Set<String> closed) {
        return of(
                grid,
                link -> !closed.contains(link.name()),
                true,
                link -> link.length() * link.cost() / grid.cellSize().orElse(1));
    }

    /** Returns the threats' edges. One-way links restrict threats only if {@code ownGrid} is set. */
    public static LinkEdges ofThreats(Grid grid, boolean ownGrid, double cellSize) {
        return of(grid, link -> !link.isRunnerOnly(), ownGrid, link -> link.length() / cellSize);
    }

    private static LinkEdges of(
            Grid grid, Predicate<Link> usable, boolean respectsOneWay, ToDoubleFunction<Link> steps) {
        List<LinkEdge> linkEdges = new ArrayList<>();
        for (Link link : grid.links()) {
            int from = grid.index(link.from().row(), link.from().col());
            int to = grid.index(link.to().row(), link.to().col());
            if (usable.test(link) && UncheckedGridAccess.isOpen(grid, from) && UncheckedGridAccess.isOpen(grid, to)) {
                linkEdges.add(new LinkEdge(linkEdges.size(), from, to, steps.applyAsDouble(link), link));
                if (!(link.isOneWay() && respectsOneWay)) {
                    linkEdges.add(new LinkEdge(linkEdges.size(), to, from, steps.applyAsDouble(link), link));
                }
            }
        }
        return linkEdges.isEmpty() ? NONE : new LinkEdges(linkEdges);
    }

    public LinkEdges reversed() {
        return new LinkEdges(all.stream()
                .map(linkEdge -> new LinkEdge(linkEdge.id, linkEdge.to, linkEdge.from, linkEdge.steps, linkEdge.link))
                .toList());
    }

    /** Returns these edges and their reverses. */
    LinkEdges undirected() {
        List<LinkEdge> both = new ArrayList<>(all);
        all.forEach(linkEdge ->
                both.add(new LinkEdge(both.size(), linkEdge.to, linkEdge.from, linkEdge.steps, linkEdge.link)));
        return new LinkEdges(both);
    }

    public List<LinkEdge> all() {
        return all;
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    public List<LinkEdge> from(int cell) {
        return isEmpty() ? List.of() : byStart.getOrDefault(cell, List.of());
    }

    /** Returns the lightest edge from {@code from} to {@code to} whose weight is less than {@code below}, or null. */
    public @Nullable LinkEdge findShortest(int from, int to, double below) {
        LinkEdge best = null;
        for (LinkEdge linkEdge : from(from)) {
            best = linkEdge.to == to && linkEdge.steps < (best == null ? below : best.steps) ? linkEdge : best;
        }
        return best;
    }

    public List<LinkEdge> into(int cell) {
        return isEmpty() ? List.of() : byEnd.getOrDefault(cell, List.of());
    }

    /** Returns the edges whose target cell is in [{@code from}, {@code to}). */
    public Stream<LinkEdge> into(int from, int to) {
        return byEnd.subMap(from, to).values().stream().flatMap(List::stream);
    }
}
