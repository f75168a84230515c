package dev.wayout.search.bfs;

import dev.wayout.search.algorithm.OneToManyAlgorithm;
import dev.wayout.search.algorithm.Query;
import dev.wayout.search.graph.GridGraph;
import dev.wayout.search.graph.GridPath;
import dev.wayout.search.graph.SearchStatePool;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The base of the two BFS algorithms, which find paths with a {@link TwoColourBfs}. */
abstract class AbstractBfs implements OneToManyAlgorithm {
    final GridGraph graph;
    private final SearchStatePool<? extends TwoColourBfs> searches;

    AbstractBfs(GridGraph graph, SearchStatePool<? extends TwoColourBfs> searches) {
        this.searches = searches;
        this.graph = graph;
    }

    @Override
    public void prepare() {
        searches.prepare(graph);
    }

    @Override
    public boolean supportsQuery(Query query) {
        return graph.hasEqualSteps() && ThreatStartLevels.of(query, graph.size()) != null;
    }

    @Override
    public @Nullable GridPath findPath(Query query) {
        return searches.use(graph, search -> search.findPath(query.start(), query.goals(), getStartLevels(query)));
    }

    @Override
    public void visitGoals(Query query, double maxExtraSteps, GoalVisitor visitor) {
        searches.use(graph, search -> {
            search.visitGoals(query.start(), query.goals(), getStartLevels(query), maxExtraSteps, visitor);
            return search;
        });
    }

    private ThreatStartLevels getStartLevels(Query query) {
        return Objects.requireNonNull(ThreatStartLevels.of(query, graph.size()));
    }
}
