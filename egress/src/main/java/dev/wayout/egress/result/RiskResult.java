package dev.wayout.egress.result;

import dev.wayout.Risk;

/** The result of a risk query. */
public record RiskResult(Risk risk, Diagnostics diagnostics) implements Result {
    @Override
    public boolean isSuccess() {
        return risk.escapeProbability() > 0;
    }
}
