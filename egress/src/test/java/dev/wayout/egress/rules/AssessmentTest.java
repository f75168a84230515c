package dev.wayout.egress.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.Router;
import dev.wayout.Survey;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Requirements;
import dev.wayout.egress.RuleSet;
import dev.wayout.egress.Widths;
import dev.wayout.model.Check;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.model.Scenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class AssessmentTest {
    private final Survey corridor = Router.on(Grid.of(1, 10, (_, _) -> true))
            .survey(Scenario.of(List.of(Exit.at(0, 0).named("West"))));

    @Test
    void extraRuleFailsCheckWithOrWithoutLimit() {
        EgressRule stricterLimit = context -> List.of(new Finding.FailingFloor(
                Finding.Kind.OVER_LIMIT, context.getSurvey().census().over(5), Optional.empty()));
        for (double limit : new double[] {20, Double.POSITIVE_INFINITY}) {
            Requirements requirements = createRequirements(limit, OptionalDouble.empty());
            assertThat(Assessment.evaluate(corridor, requirements).passed()).isTrue();
            assertThat(Assessment.evaluate(corridor, requirements, stricterLimit)
                            .findings())
                    .containsExactly(new Finding.FailingFloor(Finding.Kind.OVER_LIMIT, 4, Optional.empty()));
        }
    }

    @Test
    void lossIsAlwaysListedButViolatesOnlyWithLimit() {
        for (double limit : new double[] {20, Double.POSITIVE_INFINITY}) {
            Assessment assessment = Assessment.evaluate(corridor, createRequirements(limit, OptionalDouble.of(limit)));
            assertThat(assessment.losses()).extracting(Finding::name).containsExactly("West");
            assertThat(assessment.findings()).isEqualTo(Double.isFinite(limit) ? assessment.losses() : List.of());
        }
    }

    private static Requirements createRequirements(double limit, OptionalDouble lossLimit) {
        return new Requirements(
                Check.within(limit),
                RuleSet.NONE,
                List.of(),
                () -> Widths.NONE,
                List.of(),
                lossLimit,
                Map.of(),
                Optional.empty(),
                List.of(),
                () -> 0);
    }
}
