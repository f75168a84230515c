package dev.wayout.building.bim.band;

import dev.wayout.building.grid.Region;

/** Floor of one band that is connected without narrow gaps, through doors too. Pieces are compared by identity. */
public record FloorPiece(Band band, Region region) {}
