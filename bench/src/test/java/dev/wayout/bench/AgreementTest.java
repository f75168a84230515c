package dev.wayout.bench;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.wayout.bench.Workload.NamedSolver;
import dev.wayout.bench.solver.Solver.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class AgreementTest {

    @ParameterizedTest
    @FieldSource("dev.wayout.bench.BenchmarkMaps#KINDS")
    void peersAndBaselinesAgreeWithWayout(String kind) {
        for (Workload workload : Workloads.ALL) {
            assertThatNoException().isThrownBy(() -> workload.checkAgreement(BenchmarkMaps.load(kind + ":90:5"), 16));
        }
    }

    @Test
    void detectsDisagreeingSolver() {
        NamedSolver right = Workloads.ALL.get(0).namedSolvers().get(0);
        NamedSolver wrong = new NamedSolver("wrong", grid -> query -> Result.of(Double.POSITIVE_INFINITY));
        Workload workload = new Workload("test", Workload.AgreementMode.LENGTH, 1, 1, right, wrong);
        assertThatIllegalStateException()
                .isThrownBy(() -> workload.checkAgreement(BenchmarkMaps.load("rooms:50:1"), 1));
    }
}
