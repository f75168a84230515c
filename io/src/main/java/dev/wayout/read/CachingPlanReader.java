package dev.wayout.read;

import dev.wayout.read.input.NamedInput;
import dev.wayout.read.scenario.PlanCache;
import dev.wayout.read.scenario.WallOverlap;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Reads one scenario again and again as it is edited, from text that need not be saved. It reads a map only when that or its
 * settings have changed. Not thread-safe.
 */
public final class CachingPlanReader {
    private final NamedInput.PathPolicy pathPolicy;
    private final PlanCache cache = new PlanCache();

    /**
     * The text may name only the files that pass one of two tests.
     *
     * @param isTrusted files that may name any others in turn, as a ROS map names its image
     * @param isAllowed files that are held to the same tests
     */
    public CachingPlanReader(Predicate<Path> isTrusted, Predicate<Path> isAllowed) {
        this.pathPolicy = new NamedInput.PathPolicy() {
            @Override
            public Optional<NamedInput.PathPolicy> checkAccess(Path referencedFile) {
                return isTrusted.test(referencedFile)
                        ? Optional.of(NamedInput.PathPolicy.ALLOW_ALL)
                        : Optional.<NamedInput.PathPolicy>of(this).filter(_ -> isAllowed.test(referencedFile));
            }
        };
    }

    /** Like {@link Plan#read}, with {@code text} as the content of {@code file}, which need not exist. */
    public Plan read(Path file, String text) {
        return Plan.read(NamedInput.ofUnsavedText(file, text, pathPolicy), new Settings(), cache);
    }

    /** Finds the doors and openings that overrule the entry of {@code walls} at {@code wallIndex}. */
    @SuppressWarnings("exports") // Only the page calls it, from the class path.
    public List<WallOverlap> findWallOverlaps(Path file, String text, int wallIndex) {
        return InputException.translateErrors(() -> NamedInput.ofUnsavedText(file, text, pathPolicy)
                .read(content -> WallOverlap.findAll(content, wallIndex, cache)));
    }
}
