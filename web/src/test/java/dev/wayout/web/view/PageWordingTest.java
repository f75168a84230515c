package dev.wayout.web.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageWordingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            there is no exit; add --exit R,C | There is no exit; add “Exit”.
            limit: must be at least 0, not -1 | Travel distance limit: must be at least 0, not -1.
            the map is too large; add --unknown-option | The map is too large.
            no floor has a scale; give one in a scenario file | No floor has a scale.
            min-width: it must be from 0.01 to 30 m | Minimum width: it must be from 0.01 to 30 m.
            dead-end needs a corridor; give a room use: corridor | “Dead end” needs a corridor; select a room, and set its “Use” to corridor.
            Stair has no width; give it a clear-width | Stair has no width; give it a “Clear width”.
            the dead-end.dxf file is empty | The dead-end.dxf file is empty.
            plan.dxf is empty | plan.dxf is empty.
            """)
    void optionsBecomeControlsOrAreLeftOut(String message, String expected) {
        assertThat(PageWording.rewriteMessage(message)).isEqualTo(expected);
    }
}
