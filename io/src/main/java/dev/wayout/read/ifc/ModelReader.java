package dev.wayout.read.ifc;

import static dev.wayout.read.ifc.ProductClasses.isAnyOf;

import dev.wayout.building.UniqueNames;
import dev.wayout.building.bim.model.BuildingModel;
import dev.wayout.building.bim.model.BuildingModel.DoorElement;
import dev.wayout.building.bim.model.BuildingModel.Element;
import dev.wayout.building.bim.model.BuildingModel.Kind;
import dev.wayout.building.bim.model.BuildingModel.SpaceElement;
import dev.wayout.geometry.Box3;
import dev.wayout.geometry.Meshes;
import dev.wayout.geometry.Solid;
import dev.wayout.geometry.Vector3;
import dev.wayout.read.ifc.shape.ShapeReader;
import dev.wayout.read.ifc.shape.Units;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.layer.LayerRule;
import dev.wayout.read.layer.Role;
import dev.wayout.read.step.Instance;
import dev.wayout.read.step.StepFile;
import dev.wayout.read.step.UnusableInstanceException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the products of a file into a {@link BuildingModel}. Their attributes 0 and 2 are the GlobalId and the Name. */
final class ModelReader {
    /** Faces, counting each use of a mapped item. */
    private static final double MAX_COMPLEXITY = 1e8;

    /** What a storey may contain besides elements. */
    private static final Pattern NON_ELEMENT = Pattern.compile(
            "IFC(ANNOTATION|GRID|.*ZONE|EXTERNAL.*|STRUCTURAL.*|.*PORT|ALIGNMENT.*|REFERENT|BUILDING|BUILDINGSTOREY)");

    /** In metres, for a door without a shape. */
    private static final double DOOR_THICKNESS = 0.1;

    /** A product as its layer shows it. */
    record Shape(Role role, Solid solid) {}

    private final Units units;
    final BuildingModel model;

    /** By the type of their products. */
    final Map<String, List<Shape>> shapesByType = new TreeMap<>();

    private final ShapeReader shapes;
    private final Relationships relationships;
    private final ElementClassifier classifier;
    private final StoreyReader storeys;
    private final List<Element> elements = new ArrayList<>();
    private final List<DoorElement> doors = new ArrayList<>();
    private final List<SpaceElement> spaces = new ArrayList<>();
    private final UniqueNames doorNames = new UniqueNames();
    private final UniqueNames spaceNames = new UniqueNames();
    private final Set<Long> externalDoors;
    private double complexity;

    ModelReader(StepFile file, List<LayerRule> rules) {
        units = Units.read(file);
        shapes = new ShapeReader(units);
        relationships = new Relationships(file);
        classifier = new ElementClassifier(relationships, rules);
        storeys = new StoreyReader(shapes);
        List<Instance> products = Stream.concat(
                        file.listTypes().stream()
                                .filter(ProductClasses::isKnown)
                                .flatMap(file::streamInstances),
                        relationships.contained.stream()
                                .filter(product -> !ProductClasses.isKnown(product.type)
                                        && !NON_ELEMENT.matcher(product.type).matches()))
                .filter(product ->
                        !isAnyOf(product, "IfcFeatureElementSubtraction", "IfcSurfaceFeature", "IfcVirtualElement"))
                .sorted(Comparator.comparingLong(product -> product.number))
                .toList();
        externalDoors = relationships.selectExternal(products.stream()
                .filter(product -> isAnyOf(product, "IfcDoor"))
                .map(door -> door.number)
                .collect(Collectors.toSet()));
        products.forEach(this::addProduct);
        model = new BuildingModel(storeys.readLevels(file), elements, doors, spaces);
    }

    private void addProduct(Instance product) {
        Role role = classifier.getRole(product);
        Solid solid;
        try {
            if (isAnyOf(product, "IfcSpace")) {
                solid = role == Role.HIDE ? Solid.EMPTY : addSpace(product, shapes.readSpace(product));
            } else {
                solid = role == Role.DOOR
                        ? addDoor(product)
                        : addElement(product, readCutBody(product), Optional.empty());
            }
        } catch (UnusableInstanceException e) {
            solid = addUnusable(product, role, String.valueOf(e.getMessage()));
        }
        if (isAnyOf(product, "IfcWindow", "IfcCurtainWall")) {
            relationships.findStorey(product).ifPresent(storeys::addWindow);
        }
        complexity += solid.complexity();
        if (complexity > MAX_COMPLEXITY) {
            throw product.createError("takes the model over the limit of " + (long) MAX_COMPLEXITY + " faces");
        }
        shapesByType.computeIfAbsent(product.type, _ -> new ArrayList<>()).add(new Shape(role, solid));
    }

    private Solid addUnusable(Instance product, Role role, String problem) {
        Solid box = shapes.estimateBox(product);
        if (isAnyOf(product, "IfcSpace")) {
            addSpace(product, box);
            elements.add(new Element(
                    product.get(0).toText(), describeProduct(product), Kind.HIDDEN, box, Optional.of(problem)));
            return box;
        }
        return addElement(product, box, Optional.of(problem).filter(_ -> role != Role.HIDE));
    }

    private Solid addElement(Instance element, Solid solid, Optional<String> problem) {
        Instance named = problem.isPresent()
                ? element
                : relationships.listWholes(element).getLast();
        elements.add(new Element(
                named.get(0).toText(),
                problem.isPresent() ? describeProduct(named) : getName(named),
                classifier.getKind(element),
                solid,
                problem));
        return solid;
    }

    /** A missing wall would leave floor in its place, so it is never skipped. */
    private Solid readCutBody(Instance element) {
        Solid body = shapes.readBody(element);
        if (body.bounds().isEmpty() && !relationships.hasParts(element)) {
            if (isAnyOf(element, "IfcWall", "IfcColumn")
                    || (element.get(6).isSet()
                            && isAnyOf(
                                    element,
                                    "IfcSlab",
                                    "IfcCurtainWall",
                                    "IfcRailing",
                                    "IfcStair",
                                    "IfcStairFlight"))) {
                throw new UnusableInstanceException(element, "has no body");
            }
            return isAnyOf(element, "IfcSite") ? body : shapes.readRepresentations(element, "box");
        }
        List<Solid> openings = relationships.listOpenings(element).stream()
                .filter(opening -> classifier.isPassable(relationships.listFillers(opening)))
                .map(shapes::readBody)
                .toList();
        return openings.isEmpty() ? body : body.subtract(Solid.unite(openings));
    }

    /** The attributes 8 and 9 of a door or a window are its overall height and width. */
    private Solid addDoor(Instance door) {
        Solid opening = relationships.findOpening(door).map(this::readOpening).orElse(Solid.EMPTY);
        double width = isAnyOf(door, "IfcDoor", "IfcWindow") ? door.get(9).toNumber(0) : 0;
        Solid body;
        try {
            body = shapes.readBody(door);
        } catch (UnusableInstanceException e) {
            if (opening.bounds().isEmpty()) {
                throw e;
            }
            body = opening;
        }
        if (body.bounds().isEmpty() && opening.bounds().isEmpty() && width > 0) {
            body = Meshes.createBox(new Box3(
                            Vector3.ZERO,
                            new Vector3(
                                    width,
                                    DOOR_THICKNESS / units.metres(),
                                    door.get(8).toNumber(0))))
                    .transform(shapes.readPlacement(door));
        }
        doors.add(new DoorElement(
                doorNames.claimName(
                        door.get(0).toText().isEmpty() ? "Door" : door.get(0).toText()),
                body,
                opening,
                relationships.findHost(door).map(this::readHost).orElse(Solid.EMPTY),
                width > 0 ? OptionalDouble.of(shapes.toMetres(width)) : OptionalDouble.empty(),
                externalDoors.contains(door.number)));
        Solid shown = body.bounds().isEmpty() ? opening : body;
        relationships
                .findStorey(door)
                .filter(_ -> !shown.bounds().isEmpty())
                .ifPresent(storey ->
                        storeys.addProduct(storey, shown.bounds().min().z()));
        return shown;
    }

    /** A host that cannot be evaluated has its own finding. */
    private Solid readHost(Instance host) {
        try {
            return shapes.readBody(host);
        } catch (UnusableInstanceException _) {
            return Solid.EMPTY;
        }
    }

    /** In the Reference View, the host is already cut, and its opening is only a reference. */
    private Solid readOpening(Instance opening) {
        return Solid.unite(List.of(shapes.readBody(opening), shapes.readRepresentations(opening, "reference")));
    }

    /** The attribute 7 of a space is its LongName. */
    private Solid addSpace(Instance space, Solid solid) {
        Optional<Instance> storey = relationships.findStorey(space);
        double z = solid.bounds().isEmpty()
                ? storey.map(level -> shapes.readPlacement(level).origin().z()).orElse(0.0)
                : solid.bounds().min().z();
        storey.ifPresent(level -> storeys.addProduct(level, z));
        String label = space.get(7).toText();
        String name = space.get(2).toText().isEmpty() && !label.isEmpty() ? label : getName(space);
        spaces.add(new SpaceElement(spaceNames.claimName(name), label, solid, z));
        return solid;
    }

    /** Without a name, returns that of the class. */
    private static String getName(Instance product) {
        return product.get(2).toText().isEmpty()
                ? ProductClasses.getLineage(product.type).getFirst().replaceFirst("^Ifc", "")
                : product.get(2).toText();
    }

    private static String describeProduct(Instance product) {
        return ProductClasses.getLineage(product.type).getFirst()
                + (product.get(2).toText().isEmpty()
                        ? ""
                        : " " + InvalidInputException.quote(product.get(2).toText()));
    }
}
