package dev.wayout.egress.rules;

import dev.wayout.egress.Finding;
import dev.wayout.egress.Rule;
import java.util.List;

/** No position may be farther than a given distance from a choice of routes or from an exit. */
final class CommonPathRule implements EgressRule {
    @Override
    public List<Finding.Measured> evaluate(CheckContext context) {
        return context.getRules().has(Rule.COMMON_PATH)
                ? DistanceSummary.check(Rule.COMMON_PATH, context, context.getCommonPaths())
                : List.of();
    }
}
