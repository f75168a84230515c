package dev.wayout.building.bim.model;

import dev.wayout.geometry.Solid;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a building information model says of a building, in metres with Z upwards.
 *
 * @param levels at least one, from the lowest
 */
public record BuildingModel(
        List<Level> levels, List<Element> elements, List<DoorElement> doors, List<SpaceElement> spaces) {

    /** A storey whose floor is at {@code z}. {@code isGround} is true if the model counts its elevations from there. */
    public record Level(String name, double z, boolean isGround, boolean hasWindows) {}

    /** What an element does. All but the last two kinds obstruct. */
    public enum Kind {
        /** Its top is floor. */
        SLAB,
        /** A part of a stair or a ramp, whose top is walked on. */
        STAIR,
        /** It raises the floor on which it lies. */
        FINISH,
        /** A wall or any other part of the building itself. */
        STRUCTURE,
        /** Furniture, equipment and unclassified elements. */
        FURNITURE,
        /** It gives the height of the ground. */
        TERRAIN,
        /** It is only shown. */
        HIDDEN
    }

    /**
     * A solid element.
     *
     * @param id without a problem, that of the whole of which it is a part, as {@code name} is
     * @param problem present if {@code solid} is only a box around an element that cannot be evaluated
     */
    public record Element(String id, String name, Kind kind, Solid solid, Optional<String> problem) {}

    /**
     * A door. One of {@code body} and {@code opening} may be empty.
     *
     * @param host the wall that has the opening; empty without one
     * @param width its stated overall width
     * @param isExternal whether the model says that it is in the outer wall
     */
    public record DoorElement(
            String id, Solid body, Solid opening, Solid host, OptionalDouble width, boolean isExternal) {}

    /** A space with a unique name. {@code solid} may be empty, and {@code z} is the height of its floor. */
    public record SpaceElement(String name, String label, Solid solid, double z) {}
}
