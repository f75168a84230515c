package dev.wayout.read.dxf;

import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.dxf.entity.TextCodes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The layers of a drawing. A layer that an entity uses need not be in the file's table. */
final class LayerTable {
    private static final String DEFAULT_NAME = "0";

    private final Map<String, Layer> layers = new HashMap<>();
    private final Set<String> offNames = new HashSet<>();

    /** @param names its one name, as the list that its marks share */
    record Layer(List<String> names, boolean isFrozen) {
        /** Returns the layer of an entity on {@code own}, in a block that is inserted on this layer. */
        Layer resolveChild(Layer own) {
            return isFrozen || own.names.getFirst().equals(DEFAULT_NAME) ? this : own;
        }
    }

    /** Adds a LAYER entry. A negative colour turns it off. */
    void addLayer(Entity entry) {
        String name = decodeName(entry.getText(2));
        Layer layer = new Layer(List.of(name), entry.hasFlag(70, 1));
        if (layers.putIfAbsent(Drawing.normalizeName(name), layer) == null
                && (layer.isFrozen || entry.getInteger(62) < 0)) {
            offNames.add(name);
        }
    }

    Layer getLayer(Entity entity) {
        String name = decodeName(entity.getText(8));
        return layers.computeIfAbsent(Drawing.normalizeName(name), _ -> new Layer(List.of(name), false));
    }

    /** Returns the names of the layers that are off or frozen. */
    Set<String> getOffNames() {
        return Set.copyOf(offNames);
    }

    private static String decodeName(String name) {
        return name.isBlank() ? DEFAULT_NAME : TextCodes.decodeEscapes(name).strip();
    }
}
