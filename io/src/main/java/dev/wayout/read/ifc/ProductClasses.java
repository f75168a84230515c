package dev.wayout.read.ifc;

import dev.wayout.read.step.Instance;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/** The inheritance of the IFC classes that a plan needs. */
final class ProductClasses {
    /** For each class in upper case, its name and then those of its superclasses. */
    private static final Map<String, List<String>> LINEAGES = readLineages();

    private ProductClasses() {}

    static boolean isKnown(String type) {
        return LINEAGES.containsKey(type);
    }

    /** Returns the name of the class {@code type} and then those of its superclasses. */
    static List<String> getLineage(String type) {
        return LINEAGES.getOrDefault(type, List.of(type));
    }

    /** Whether {@code product} is of one of {@code classes}, or of a subclass. */
    static boolean isAnyOf(Instance product, String... classes) {
        return !Collections.disjoint(getLineage(product.type), Arrays.asList(classes));
    }

    private static Map<String, List<String>> readLineages() {
        Properties subclasses = new Properties();
        try (InputStream in = ProductClasses.class.getResourceAsStream("product-classes.properties")) {
            subclasses.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, List<String>> lineages = new HashMap<>();
        addSubclasses(List.of("IfcProduct"), subclasses, lineages);
        return lineages;
    }

    private static void addSubclasses(List<String> lineage, Properties subclasses, Map<String, List<String>> lineages) {
        for (String name : subclasses.getProperty(lineage.getFirst(), "").split(" ", -1)) {
            if (!name.isEmpty()) {
                List<String> extended = new ArrayList<>(lineage);
                extended.addFirst(name);
                lineages.put(name.toUpperCase(Locale.ROOT), List.copyOf(extended));
                addSubclasses(extended, subclasses, lineages);
            }
        }
    }
}
