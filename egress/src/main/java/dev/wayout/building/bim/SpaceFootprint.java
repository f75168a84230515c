package dev.wayout.building.bim;

import dev.wayout.building.bim.band.Band;
import dev.wayout.building.bim.band.BandStack;
import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.geometry.SolidRasterizer;
import dev.wayout.model.RunLengthCellList;
import dev.wayout.search.collections.CellSet;
import java.util.Optional;
import java.util.stream.Stream;

/** The cells under a space, in the band of its floor. */
record SpaceFootprint(BuildingModel.SpaceElement space, Band band, RunLengthCellList cells) {

    static SpaceFootprint project(BuildingModel.SpaceElement space, BandStack stack) {
        int height = stack.columns.toHeight(space.z());
        RunLengthCellList.Builder builder = new RunLengthCellList.Builder();
        int[] previous = {-1};
        new SolidRasterizer(stack.columns).sampleCentres(space.solid()).forEach((cell, _, _) -> {
            builder.add(cell / stack.columns.cols(), cell % stack.columns.cols(), cell == previous[0] ? 0 : 1);
            previous[0] = cell;
        });
        RunLengthCellList cells = builder.build();
        // A space may start at its storey's level, although its floor is raised or sunken.
        Band band = Stream.of(
                        stack.findBand(height),
                        stack.findBand(height + Band.HEADROOM / 2),
                        stack.findBand(height - Band.HEADROOM / 2))
                .flatMap(Optional::stream)
                .filter(candidate -> 2 * candidate.surface.countAll(cells) > cells.size())
                .findFirst()
                .or(() -> stack.findBand(height))
                .orElseGet(() -> stack.findStoreyBand(height));
        return new SpaceFootprint(space, band, cells);
    }

    /** Whether {@code set} has more than half of its cells. */
    boolean isMostlyIn(CellSet set) {
        return 2 * set.countAll(cells) > cells.size();
    }
}
