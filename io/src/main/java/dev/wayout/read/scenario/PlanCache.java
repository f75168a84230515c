package dev.wayout.read.scenario;

import dev.wayout.Router;
import dev.wayout.read.input.FileStamp;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Caches the parsed maps and the router between reads of one scenario. */
public final class PlanCache {
    private record Key(String floorName, Path file) {}

    private record Entry(ReadOptions options, List<ParsedMap> floors, List<FileStamp> stamps) {}

    private final Map<Key, Entry> maps = new HashMap<>();
    private @Nullable Router router;

    List<ParsedMap> readFloors(String floorName, OpenedInput content, ReadOptions options) throws IOException {
        Path file = content.input.file();
        if (file == null) {
            return MapFormats.readFloors(content, options);
        }
        Key key = new Key(floorName, file);
        Entry cached = maps.get(key);
        // Stamped before it is read, so that a write during the read invalidates the entry.
        FileStamp stamp = FileStamp.read(file);
        if (cached == null
                || !cached.options.equals(options)
                || !cached.stamps.equals(readStamps(stamp, cached.floors))) {
            List<ParsedMap> floors = MapFormats.readFloors(content, options);
            cached = new Entry(options, floors, readStamps(stamp, floors));
            maps.put(key, cached);
        }
        return cached.floors;
    }

    /** Returns the cached router if it has the same grid and rules, and otherwise caches the new one. */
    Router router(Router candidate) {
        Function<Router, List<Object>> parts = instance ->
                List.of(instance.moves(), instance.corners(), instance.clearance(), instance.minGap(), instance.grid());
        if (router == null || !parts.apply(router).equals(parts.apply(candidate))) {
            router = candidate;
        }
        return router;
    }

    private static List<FileStamp> readStamps(FileStamp mapFile, List<ParsedMap> floors) {
        return Stream.concat(
                        Stream.of(mapFile),
                        floors.getFirst().metadata().files().stream().map(FileStamp::read))
                .toList();
    }
}
