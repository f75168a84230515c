package dev.wayout.read.step;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayout.read.input.NamedInput;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepFileTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            it''s; /* text */                 | it's; /* text */
            K\\X\\FCche                       | Küche
            "K\\S\\|che"                      | Küche
            \\X2\\041A0443\\X0\\x             | Куx
            \\X4\\0001F525\\X0\\              | 🔥
            \\PE\\\\S\\:                      | К
            C:\\\\X\\\\FC                     | C:\\X\\FC
            Küche $1                          | Küche $1
            """)
    void decodesStrings(String encoded, String expected) {
        assertThat(parseFirst("#1=A('" + encoded + "',#1);").get(0).toText()).isEqualTo(expected);
    }

    @Test
    void readsEveryKindOfParameter() {
        Instance instance = parseFirst("#2=(B() C()); #1=A($,*,-1.5E-3,.T.,((1,2),()),LENGTH(2.),#1);");
        assertThat(instance.listAttributes())
                .extracting(Parameter::isSet)
                .containsExactly(false, false, true, true, true, true, true);
        assertThat(instance.get(2).toNumber()).isEqualTo(-0.0015);
        assertThat(instance.get(3).isTrue()).isTrue();
        assertThat(instance.get(4).get(0).get(1).toNumber()).isEqualTo(2);
        assertThat(instance.get(5).get(1).toNumber()).isEqualTo(2);
        assertThat(instance.follow(6)).isEqualTo(instance);
        assertThat(instance.get(7).isSet()).isFalse();
    }

    private static Instance parseFirst(String data) {
        byte[] bytes = ("ISO-10303-21; DATA; " + data + " ENDSEC; END-ISO-10303-21;").getBytes(UTF_8);
        return new StepFile(NamedInput.of(Path.of("test.ifc")), bytes)
                .streamInstances("A")
                .findFirst()
                .orElseThrow();
    }
}
