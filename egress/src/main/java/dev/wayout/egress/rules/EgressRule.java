package dev.wayout.egress.rules;

import dev.wayout.egress.Finding;
import java.util.List;

/**
 * One rule of an egress check. List it in {@code Assessment.STANDARD_RULES}, or pass it to
 * {@link Assessment#evaluate}. If no {@link Finding} fits, add a record and its {@link Finding.Kind}; the compiler then
 * requires its fixes and its text.
 */
@FunctionalInterface
public interface EgressRule {
    /** Returns the rule's findings. Those for which {@link Finding#violates} is true fail the check. */
    List<? extends Finding> evaluate(CheckContext context);
}
