package dev.wayout.egress.rules;

import dev.wayout.Survey;
import dev.wayout.building.grid.Region;
import dev.wayout.egress.Finding;
import dev.wayout.egress.Rule;
import dev.wayout.egress.network.EscapeArea;
import dev.wayout.egress.network.Zone;
import dev.wayout.egress.network.ZoneMap;
import dev.wayout.model.Exit;
import dev.wayout.model.Grid;
import dev.wayout.search.collections.CellSet;
import java.util.List;

/** The common path of corridors, by routes that keep to corridors, protected rooms and links, must not exceed a given distance. */
final class DeadEndRule implements EgressRule {
    static final String CORRIDOR = "corridor";

    /** In square metres. Floor in no room that holds the end of a link is its landing, up to this area. */
    private static final double MAX_LANDING_AREA = 20;

    @Override
    public List<Finding.Measured> evaluate(CheckContext context) {
        if (!context.getRules().has(Rule.DEAD_END)) {
            return List.of();
        }
        if (context.getRequirements().rooms().stream()
                .noneMatch(room -> room.use().equalsIgnoreCase(CORRIDOR))) {
            throw new IllegalArgumentException(
                    "dead-end needs a corridor, but no room has that use; give a room use: corridor, or set dead-end to off");
        }
        List<Zone> corridors = context.getZoneMap().getZones().stream()
                .filter(zone -> zone.use().equalsIgnoreCase(CORRIDOR))
                .toList();
        EscapeArea area = context.getTravelArea();
        CellSet allowed = listConnections(area, context.getZoneMap());
        context.getZoneMap().getZones().stream()
                .filter(zone -> zone.use().equalsIgnoreCase(CORRIDOR)
                        || zone.room()
                                .filter(room -> room.attributes().isProtected())
                                .isPresent())
                .forEach(zone -> allowed.addAll(zone.cells()));
        context.findProtectedRooms().ifPresent(rooms -> allowed.addAll(rooms.listCells()));
        EscapeArea restricted = area.restrictTo(allowed);
        Survey survey = context.surveyCommonPaths(restricted);
        Grid.CellTest isJudged = (row, col) -> survey.router().grid().isOpen(row, col)
                || (area.grid().isOpen(row, col) && !restricted.grid().isOpen(row, col));
        return DistanceSummary.check(
                Rule.DEAD_END,
                context,
                corridors.stream()
                        .flatMap(zone -> zone.findFarthest(survey, isJudged).stream())
                        .toList());
    }

    /** Returns the thresholds, the exits and the landings. */
    private static CellSet listConnections(EscapeArea area, ZoneMap zoneMap) {
        CellSet linkEnds = Region.unite(
                area.grid(),
                area.grid().links().stream()
                        .map(link -> List.of(link.from(), link.to()))
                        .toList());
        return Region.select(
                        zoneMap.listUnnamedFloor(),
                        false,
                        region -> region.area() <= MAX_LANDING_AREA && region.intersects(linkEnds))
                .addAll(zoneMap.listThresholds())
                .addAll(Region.unite(
                        area.grid(), area.exits().stream().map(Exit::cells).toList()));
    }
}
