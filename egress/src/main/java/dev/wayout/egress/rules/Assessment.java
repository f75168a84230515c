package dev.wayout.egress.rules;

import dev.wayout.Survey;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Measurement;
import dev.wayout.egress.Requirements;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The findings of every {@link EgressRule}. Without a limit or another rule, the standard rules report only the plan's own findings.
 *
 * @param findings the violations that fail the check
 * @param accepted the violations that the user accepts
 * @param checks what each rule requires and what is provided, violating or not
 * @param losses the loss of each exit and named link, violating or not
 * @param fires the fire in each room, violating or not, by decreasing area caught
 */
public record Assessment(
        List<Finding> findings,
        List<Finding> accepted,
        List<Measurement> checks,
        List<Finding.Loss> losses,
        List<Finding.Fire> fires) {
    /** In the order in which their findings are reported. */
    private static final List<EgressRule> STANDARD_RULES = List.of(
            context -> context.getRequirements().planFindings(),
            new TravelDistanceRule(),
            new LimitByUseRule(),
            new CommonPathRule(),
            new DeadEndRule(),
            new CapacityRule(),
            new MinWidthRule(),
            new ExitCountRule(),
            new ExitLossRule(),
            new RoomFireRule());

    /** Applies the standard rules, and then {@code extraRules}, to {@code survey}. */
    public static Assessment evaluate(Survey survey, Requirements requirements, EgressRule... extraRules) {
        return evaluate(new CheckContext(survey, requirements), extraRules);
    }

    /** Applies the same rules, and leaves what they derive in {@code context}. */
    public static Assessment evaluate(CheckContext context, EgressRule... extraRules) {
        Requirements requirements = context.getRequirements();
        List<Finding> all = Stream.concat(STANDARD_RULES.stream(), Stream.of(extraRules))
                .<Finding>flatMap(rule -> rule.evaluate(context).stream())
                .toList();
        List<Finding> violations =
                all.stream().filter(finding -> finding.violates(requirements)).toList();
        Predicate<Finding> isAccepted = requirements::isAccepted;
        return new Assessment(
                violations.stream().filter(isAccepted.negate()).toList(),
                violations.stream().filter(isAccepted).toList(),
                filterByType(all, Finding.Measured.class).stream()
                        .map(Finding.Measured::measurement)
                        .toList(),
                filterByType(all, Finding.Loss.class),
                filterByType(all, Finding.Fire.class));
    }

    /** Returns the findings of the plan, and those of floor that has no way out, accepted ones included. It applies no other rule. */
    public static List<Finding> listPlanFindings(CheckContext context) {
        return Stream.concat(
                        context.getRequirements().planFindings().stream(),
                        TravelDistanceRule.listFindings(context, context.getSurvey()).stream())
                .toList();
    }

    /** Returns true if every violation is accepted. */
    public boolean passed() {
        return findings.isEmpty();
    }

    private static <T> List<T> filterByType(List<Finding> findings, Class<T> type) {
        return findings.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
