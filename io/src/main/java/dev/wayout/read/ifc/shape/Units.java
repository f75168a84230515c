package dev.wayout.read.ifc.shape;

import dev.wayout.read.step.Instance;
import dev.wayout.read.step.InstanceCache;
import dev.wayout.read.step.StepFile;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The units of a model.
 *
 * @param metres in its length unit
 * @param radians in its plane angle unit
 */
public record Units(double metres, double radians) {
    private static final Map<String, Double> PREFIXES = Map.of(
            "", 1.0, "KILO", 1e3, "HECTO", 1e2, "DECA", 1e1, "DECI", 1e-1, "CENTI", 1e-2, "MILLI", 1e-3, "MICRO", 1e-6);

    /**
     * Reads the units of the project.
     *
     * @throws IllegalArgumentException if it has no length unit
     */
    public static Units read(StepFile file) {
        List<Instance> units = file.streamInstances("IFCPROJECT")
                .flatMap(project -> project.get(8).findInstance().stream())
                .flatMap(assignment -> assignment.get(0).listInstances().stream())
                .toList();
        return new Units(
                findFactor(units, "LENGTHUNIT")
                        .orElseThrow(() -> new IllegalArgumentException(
                                "the model has no IfcProject with a length unit; export it again")),
                findFactor(units, "PLANEANGLEUNIT").orElse(1.0));
    }

    private static Optional<Double> findFactor(List<Instance> units, String unitType) {
        return units.stream()
                .filter(unit -> unit.get(1).toText().equals(unitType))
                .findFirst()
                .map(new FactorReader().factors::get);
    }

    private static final class FactorReader {
        final InstanceCache<Double> factors = new InstanceCache<>(this::readFactor);

        private double readFactor(Instance unit) {
            double factor = unit.type.equals("IFCSIUNIT")
                    ? PREFIXES.getOrDefault(unit.get(2).toText(), 0.0)
                    : unit.follow(3).get(0).get(1).toNumber()
                            * factors.get(unit.follow(3).get(1));
            if (!(factor >= 1e-6 && factor <= 1e4)) {
                throw new UnusableInstanceException(unit, "is a unit of an unknown size");
            }
            return factor;
        }
    }
}
