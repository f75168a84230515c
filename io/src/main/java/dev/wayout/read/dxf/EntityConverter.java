package dev.wayout.read.dxf;

import dev.wayout.geometry.Vector3;
import dev.wayout.read.dxf.entity.Entity;
import dev.wayout.read.dxf.entity.Figure;
import dev.wayout.read.dxf.entity.HatchConverter;
import dev.wayout.read.dxf.entity.MultilineConverter;
import dev.wayout.read.dxf.entity.Path3;
import dev.wayout.read.dxf.entity.PolylineConverter;
import dev.wayout.read.dxf.entity.PrimitiveConverter;
import dev.wayout.read.dxf.entity.SplineConverter;
import dev.wayout.read.dxf.entity.TextConverter;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Selects the figures of an entity by its type. */
final class EntityConverter {
    /** The types that are not part of a plan, or are annotations with nothing but text. */
    private static final Set<String> IGNORED_TYPES = Set.of(
            "POINT",
            "WIPEOUT",
            "VIEWPORT",
            "ATTDEF",
            "RAY",
            "XLINE",
            "SEQEND",
            "LIGHT",
            "TOLERANCE",
            "ARCALIGNEDTEXT",
            "RTEXT",
            "GEOPOSITIONMARKER");

    private static final Set<String> LEADER_TYPES = Set.of("LEADER", "MULTILEADER", "MLEADER");

    private EntityConverter() {}

    static boolean isLeader(Entity entity) {
        return LEADER_TYPES.contains(entity.type());
    }

    /** Converts an entity that does not reference a block. */
    static List<Figure> convertEntity(Entity entity, ObjectTable objects) {
        return switch (entity.type()) {
            case "LINE", "3DLINE" -> List.of(PrimitiveConverter.convertLine(entity));
            case "CIRCLE" -> List.of(PrimitiveConverter.convertCircle(entity));
            case "ARC" -> List.of(PrimitiveConverter.convertArc(entity));
            case "ELLIPSE" -> List.of(PrimitiveConverter.convertEllipse(entity));
            case "SOLID", "TRACE" -> List.of(PrimitiveConverter.convertSolid(entity));
            case "3DFACE" -> List.of(PrimitiveConverter.convertFace(entity));
            case "LWPOLYLINE" -> List.of(PolylineConverter.convertLightweightPolyline(entity));
            case "POLYLINE" -> List.of(PolylineConverter.convertPolyline(entity));
            case "SPLINE" -> List.of(SplineConverter.convertSpline(entity));
            case "HATCH" -> List.of(HatchConverter.convertHatch(entity));
            case "MLINE" -> MultilineConverter.convertMultiline(entity, objects.getStyleFlags(entity));
            case "TEXT" -> TextConverter.convertText(entity);
            case "ATTRIB" -> TextConverter.convertAttribute(entity);
            case "MTEXT" -> TextConverter.convertMultilineText(entity);
            case "LEADER" -> List.of(new Figure.Stroke(new Path3().addPolyline(entity.listPoints(10), false)));
            case "MULTILEADER", "MLEADER" -> List.of(convertMultileader(entity));
            default ->
                IGNORED_TYPES.contains(entity.type())
                        ? List.of()
                        : List.of(new Figure.Unsupported(entity.describeEntity() + " cannot be drawn"));
        };
    }

    /** A leader is between the groups 302 and 303. Each of its lines is between 304 and 305, and ends at its landing. */
    private static Figure convertMultileader(Entity multileader) {
        Path3 path = new Path3();
        for (Entity range : multileader.truncateAt(301).splitAt(302)) {
            Entity leader = range.truncateAt(303);
            List<Vector3> landing =
                    leader.truncateAt(304).listPoints(10).stream().limit(1).toList();
            for (Entity line : leader.splitAt(304)) {
                path.addPolyline(
                        Stream.concat(line.truncateAt(305).listPoints(10).stream(), landing.stream())
                                .toList(),
                        false);
            }
        }
        return new Figure.Stroke(path);
    }
}
