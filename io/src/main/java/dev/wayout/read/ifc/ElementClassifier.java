package dev.wayout.read.ifc;

import static dev.wayout.read.ifc.ProductClasses.isAnyOf;

import dev.wayout.building.bim.model.BuildingModel.Kind;
import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.layer.Role;
import dev.wayout.read.step.Instance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides what a product does, from its class, the classes of its wholes and the user's rules. */
final class ElementClassifier {
    private final Relationships relationships;
    private final List<LayerRule> rules;

    /** By the classes that the rules are matched against. */
    private final Map<List<String>, Optional<Role>> ruleRoles = new HashMap<>();

    ElementClassifier(Relationships relationships, List<LayerRule> rules) {
        this.relationships = relationships;
        this.rules = rules;
    }

    /** A rule for a whole, such as a stair, covers its parts. A door in a curtain wall is still a door. */
    Role getRole(Instance product) {
        boolean isDoor = isAnyOf(product, "IfcDoor");
        List<String> classes = (isDoor ? List.of(product) : relationships.listWholes(product))
                .stream()
                        .flatMap(whole -> ProductClasses.getLineage(whole.type).stream())
                        .toList();
        return ruleRoles
                .computeIfAbsent(classes, names -> LayerRule.findRole(rules, names))
                .orElse(isDoor ? Role.DOOR : Role.WALL);
    }

    /** A part that has no function of its own has that of its whole. */
    Kind getKind(Instance element) {
        if (getRole(element) == Role.HIDE) {
            return Kind.HIDDEN;
        }
        List<Instance> wholes = relationships.listWholes(element);
        if (!isAnyOf(element, "IfcRailing") && wholes.stream().anyMatch(this::isStair)) {
            return Kind.STAIR;
        }
        return getOwnKind(wholes.stream()
                .filter(whole ->
                        !isAnyOf(whole, "IfcBuildingElementPart", "IfcBuildingElementProxy", "IfcElementAssembly"))
                .findFirst()
                .orElse(element));
    }

    /** Whether an opening that has these fillers, or none, can be walked through. A window keeps its opening shut. */
    boolean isPassable(List<Instance> fillers) {
        return fillers.isEmpty()
                || fillers.stream()
                        .anyMatch(filler -> getRole(filler) == Role.DOOR
                                || (isAnyOf(filler, "IfcDoor") && getRole(filler) == Role.HIDE));
    }

    private boolean isStair(Instance element) {
        return isAnyOf(element, "IfcStair", "IfcStairFlight", "IfcRamp", "IfcRampFlight")
                || hasType(element, "IfcSlab", "LANDING");
    }

    private Kind getOwnKind(Instance element) {
        if (isAnyOf(element, "IfcSite", "IfcEarthworksElement", "IfcGeotechnicalElement")
                || hasType(element, "IfcGeographicElement", "TERRAIN")) {
            return Kind.TERRAIN;
        }
        if (isAnyOf(element, "IfcSlab", "IfcRoof", "IfcPavement") || hasType(element, "IfcCovering", "FLOORING")) {
            return Kind.SLAB;
        }
        if (isAnyOf(element, "IfcCovering")) {
            return Kind.FINISH;
        }
        boolean isStructure = isAnyOf(element, "IfcBuildingElement", "IfcBuildingElementPart", "IfcProjectionElement")
                && !isAnyOf(element, "IfcBuildingElementProxy");
        return isStructure ? Kind.STRUCTURE : Kind.FURNITURE;
    }

    private boolean hasType(Instance element, String className, String predefinedType) {
        return isAnyOf(element, className)
                && relationships.getPredefinedType(element).equals(predefinedType);
    }
}
