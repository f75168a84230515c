package dev.wayout.read.ifc;

import static dev.wayout.read.ifc.TestBuilding.listExitNames;
import static dev.wayout.read.ifc.TestBuilding.listFindingKinds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.wayout.egress.Room;
import dev.wayout.egress.result.RoomStatistics;
import dev.wayout.egress.result.SurveyResult;
import dev.wayout.read.Plan;
import dev.wayout.read.Settings;
import dev.wayout.read.Source;
import dev.wayout.report.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Public models, against the rooms, doors, exits and distances that were computed with IfcOpenShell. */
@EnabledIfSystemProperty(named = "wayout.data", matches = ".+")
class ReferenceModelsTest {

    @ParameterizedTest
    @ValueSource(strings = {"duplex.ifc", "AC20-FZK-Haus.ifc", "C20-Institute-Var-2.ifczip"})
    void agreesWithExpectedValues(String fileName) throws IOException {
        Object expected = new Load(LoadSettings.builder().build())
                .loadFromString(Files.readString(resolve(fileName.replaceFirst("\\.ifc.*", ".expected.json"))));
        Plan plan = read(fileName, new Settings());
        Settings bare = new Settings().set("layer", "IfcStair=hide");
        Plan unfurnished =
                read(fileName, fileName.contains("Haus") ? bare : bare.set("layer", "IfcFurnishingElement=hide"));
        Map<String, RoomStatistics> rooms = Answer.survey(unfurnished).result().rooms().stream()
                .collect(Collectors.toMap(RoomStatistics::name, Function.identity()));
        Map<String, Double> doorWidths = new HashMap<>();
        plan.widths().doors().forEach((door, width) -> doorWidths.put(door, width.width()));
        for (Map<?, ?> storey : listObjects(expected, "storeys")) {
            for (Map<?, ?> room : listObjects(storey, "rooms")) {
                RoomStatistics actual = rooms.remove((String) room.get("name"));
                assertThat(actual.room().extent().stream())
                        .extracting(Room.Extent::label, Room.Extent::floor)
                        .containsExactly(tuple(room.get("longName"), storey.get("name")));
                assertThat(actual.area()).isCloseTo((Double) room.get("area"), within(0.011));
                if (room.get("farthest") instanceof Double farthest) {
                    assertThat(actual.farthest().orElseThrow().distance())
                            .as(actual.name())
                            .isCloseTo(farthest, within(0.03 * farthest + 0.3));
                }
            }
            listObjects(storey, "doors")
                    .forEach(door -> assertThat(doorWidths.remove((String) door.get("id")))
                            .isCloseTo((Double) door.get("width"), within(0.001)));
        }
        assertThat(rooms).isEmpty();
        assertThat(doorWidths).isEmpty();
        assertThat(listExitNames(plan))
                .containsExactlyInAnyOrderElementsOf(listObjects(expected, "exits").stream()
                        .map(exit -> (String) exit.get("id"))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "duplex.ifc, 2, 2, R301",
        "AC20-FZK-Haus.ifc, 2, 1, ''",
        "C20-Institute-Var-2.ifczip, 5, 4, 403 402",
        "Schependomlaan.ifczip, 4, 3, ''"
    })
    void everyRoomWithFloorHasARoute(String fileName, int floorCount, int stairCount, String roomsWithoutFloor) {
        SurveyResult result =
                Answer.survey(read(fileName, new Settings().set("limit", "70"))).result();
        assertThat(result.assessment().findings()).isEmpty();
        assertThat(result.survey().router().grid().floors()).hasSize(floorCount);
        assertThat(result.survey().router().grid().links()).hasSize(stairCount);
        assertThat(result.rooms().stream()
                        .filter(room -> room.farthest().isEmpty())
                        .map(RoomStatistics::name)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(roomsWithoutFloor);
    }

    @Test
    void sampleOfNewestSchemaHasRoomsButNoDoor() {
        SurveyResult result = Answer.survey(read("Building-Architecture.ifc", new Settings().set("limit", "45")))
                .result();
        assertThat(result.rooms()).extracting(RoomStatistics::name).containsExactly("living room", "entry hall");
        assertThat(listFindingKinds(result)).containsExactly("no-exit");
    }

    private static List<Map<?, ?>> listObjects(Object parent, String key) {
        return ((List<?>) ((Map<?, ?>) parent).get(key))
                .stream().<Map<?, ?>>map(item -> (Map<?, ?>) item).toList();
    }

    private static Plan read(String fileName, Settings settings) {
        return Plan.read(Source.of(resolve(fileName)), settings);
    }

    private static Path resolve(String fileName) {
        return Path.of(System.getProperty("wayout.data"), "ifc", fileName);
    }
}
