package dev.wayout;

import dev.wayout.internal.RangeChecks;
import dev.wayout.model.Exit;
import dev.wayout.model.Scenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.core.source32.MersenneTwister;

/**
 * Seeded sampling of exit failures. One random number is drawn for each exit in {@link Exit#NAME_ORDER}, and the exit
 * fails if it is below its failure probability. The sequence equals that of Python's {@code random.seed(n)} and
 * {@code random.random()}.
 */
public final class Failures {

    private Failures() {}

    /** The names of the exits that fail, for {@link Scenario#withClosed}. Closed exits take part too. */
    public static List<String> draw(Scenario scenario, long seed) {
        Map<String, Double> chances = new HashMap<>();
        scenario.exits().forEach(exit -> chances.put(exit.name(), exit.failure()));
        return draw(chances, seed);
    }

    /** Returns the keys of {@code chances} that fail, in name order. */
    public static List<String> draw(Map<String, Double> chances, long seed) {
        List<Map.Entry<String, Double>> sorted = new ArrayList<>(chances.entrySet());
        sorted.sort(Map.Entry.comparingByKey(Exit.NAME_ORDER));
        MersenneTwister twister = new MersenneTwister(createSeedKey(seed));
        List<String> failed = new ArrayList<>();
        for (Map.Entry<String, Double> entry : sorted) {

            int high = twister.nextInt() >>> 5;
            int low = twister.nextInt() >>> 6;
            if ((high * 0x1p26 + low) * 0x1p-53 < RangeChecks.checkProbability(entry.getValue())) {
                failed.add(entry.getKey());
            }
        }
        return List.copyOf(failed);
    }

    /**
     * Python seeds the generator with the 32-bit words of {@code abs(seed)}, low word first, without a leading zero.
     */
    private static int[] createSeedKey(long seed) {
        long unsigned = seed < 0 ? -seed : seed;
        int high = (int) (unsigned >>> 32);
        return high == 0 ? new int[] {(int) unsigned} : new int[] {(int) unsigned, high};
    }
}
