package dev.wayout.read.ifc;

import dev.wayout.read.step.Instance;
import dev.wayout.read.step.Parameter;
import dev.wayout.read.step.StepFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The relationships between the products of a model. In each, the attributes 4 and 5 are its two sides. */
final class Relationships {
    /** The products that some site, storey or space contains. */
    final Set<Instance> contained = new LinkedHashSet<>();

    private final StepFile file;
    private final Map<Instance, Instance> containers = new HashMap<>();
    private final Map<Instance, Instance> wholes = new HashMap<>();
    private final Set<Instance> decomposed = new HashSet<>();
    private final Map<Instance, List<Instance>> openingsByHost = new HashMap<>();
    private final Map<Instance, Instance> hostsByOpening = new HashMap<>();
    private final Map<Instance, List<Instance>> fillersByOpening = new HashMap<>();
    private final Map<Instance, Instance> openingsByFiller = new HashMap<>();
    private final Map<Long, Instance> typeRelationships = new HashMap<>();

    Relationships(StepFile file) {
        this.file = file;
        file.streamInstances("IFCRELCONTAINEDINSPATIALSTRUCTURE").forEach(relationship -> {
            Instance container = relationship.follow(5);
            List<Instance> products = relationship.get(4).listInstances();
            products.forEach(product -> containers.put(product, container));
            contained.addAll(products);
        });
        file.streamInstances("IFCRELAGGREGATES").forEach(relationship -> {
            Instance whole = relationship.follow(4);
            relationship.get(5).listInstances().forEach(part -> wholes.put(part, whole));
        });
        decomposed.addAll(wholes.values());
        file.streamInstances("IFCRELVOIDSELEMENT")
                .forEach(relationship -> openingsByHost
                        .computeIfAbsent(relationship.follow(4), _ -> new ArrayList<>())
                        .add(relationship.follow(5)));
        openingsByHost.forEach((host, openings) -> openings.forEach(opening -> hostsByOpening.put(opening, host)));
        file.streamInstances("IFCRELFILLSELEMENT").forEach(relationship -> {
            fillersByOpening
                    .computeIfAbsent(relationship.follow(4), _ -> new ArrayList<>())
                    .add(relationship.follow(5));
            openingsByFiller.put(relationship.follow(5), relationship.follow(4));
        });
        file.streamInstances("IFCRELDEFINESBYTYPE")
                .forEach(relationship -> relationship
                        .get(4)
                        .listItems()
                        .forEach(product -> typeRelationships.put(product.getReferencedNumber(), relationship)));
    }

    /** Returns {@code element} and then the elements of which it is a part. */
    List<Instance> listWholes(Instance element) {
        return followChain(element, wholes::get).stream()
                .takeWhile(whole -> whole.equals(element) || ProductClasses.isAnyOf(whole, "IfcElement"))
                .toList();
    }

    Optional<Instance> findStorey(Instance product) {
        return followChain(product, part -> wholes.getOrDefault(part, containers.get(part))).stream()
                .filter(container -> container.type.equals("IFCBUILDINGSTOREY"))
                .findFirst();
    }

    boolean hasParts(Instance element) {
        return decomposed.contains(element);
    }

    /** Returns the openings in {@code element} and in its wholes. */
    List<Instance> listOpenings(Instance element) {
        return listWholes(element).stream()
                .flatMap(whole -> openingsByHost.getOrDefault(whole, List.of()).stream())
                .toList();
    }

    List<Instance> listFillers(Instance opening) {
        return fillersByOpening.getOrDefault(opening, List.of());
    }

    Optional<Instance> findHost(Instance filler) {
        return findOpening(filler).map(hostsByOpening::get);
    }

    Optional<Instance> findOpening(Instance filler) {
        return Optional.ofNullable(openingsByFiller.get(filler));
    }

    /** Returns the PredefinedType of a slab, a covering or a geographic element: its own, or else that of its type. */
    String getPredefinedType(Instance element) {
        Instance relationship = typeRelationships.get(element.number);
        String own = element.get(8).toText();
        return relationship != null && (own.isEmpty() || own.equals("NOTDEFINED"))
                ? relationship.follow(5).get(9).toText()
                : own;
    }

    /** Returns those of {@code numbers} whose instances have the property IsExternal, with the value true. */
    Set<Long> selectExternal(Set<Long> numbers) {
        Set<Long> external = new HashSet<>();
        file.streamInstances("IFCRELDEFINESBYPROPERTIES").forEach(relationship -> {
            List<Long> related = relationship.get(4).listItems().stream()
                    .map(Parameter::getReferencedNumber)
                    .filter(numbers::contains)
                    .toList();
            if (!related.isEmpty() && relationship.get(5).isReference() && statesExternal(relationship.follow(5))) {
                external.addAll(related);
            }
        });
        return external;
    }

    private static boolean statesExternal(Instance propertySet) {
        return propertySet.get(2).toText().equals("Pset_DoorCommon")
                && propertySet.get(4).listInstances().stream()
                        .anyMatch(property -> property.get(0).toText().equals("IsExternal")
                                && property.get(2).get(1).isTrue());
    }

    private static Set<Instance> followChain(Instance first, Function<Instance, @Nullable Instance> getNext) {
        Set<Instance> chain = new LinkedHashSet<>();
        for (Instance product = first; product != null; product = getNext.apply(product)) {
            if (!chain.add(product)) {
                throw product.createError("is a part of itself, by a circular reference; export the model again");
            }
        }
        return chain;
    }
}
