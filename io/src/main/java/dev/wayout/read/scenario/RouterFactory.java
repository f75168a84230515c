package dev.wayout.read.scenario;

import dev.wayout.Router;
import dev.wayout.model.Grid;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.options.LayeredOptions;
import dev.wayout.read.options.Options;

/** Creates the router that the options of movement describe. */
final class RouterFactory {
    private RouterFactory() {}

    static Router createRouter(Grid grid, LayeredOptions settings, boolean isPicture) {
        boolean inMetres = grid.cellSize().isPresent();
        double minGap = isPicture && inMetres
                ? settings.getOrDefault(Options.MIN_GAP)
                : settings.get(Options.MIN_GAP).orElse(0.0);
        OptionValidator.reject(
                settings,
                Options.MIN_GAP,
                minGap > 0 && minGap <= 1 && !inMetres,
                "no gap is narrower than a cell; --cell-size gives the metres in one");
        Router moving =
                settings.get(Options.MOVES).map(moves -> Router.on(grid, moves)).orElseGet(() -> Router.on(grid));
        Router plain = settings.get(Options.CORNERS)
                .map(rule -> InvalidInputException.withErrorLocation(
                        settings.getLocation(Options.CORNERS), () -> moving.withCorners(rule)))
                .orElse(moving)
                .withMinGap(minGap);
        try {
            return plain.withClearance(settings.getOrDefault(Options.CLEARANCE));
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(
                    settings.getLocation(Options.CLEARANCE),
                    e.getMessage() + " (--cell-size gives the metres in a cell)");
        }
    }
}
