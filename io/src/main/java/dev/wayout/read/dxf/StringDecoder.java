package dev.wayout.read.dxf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Locale;

/** Decodes strings by the version and the code page in the header. */
final class StringDecoder {
    /** The version of AutoCAD 2007, from which strings are UTF-8. */
    private static final String FIRST_UTF8_VERSION = "AC1021";

    private static final Charset DEFAULT_CHARSET = Charset.forName("windows-1252");

    private Charset codePage = DEFAULT_CHARSET;
    private boolean isUtf8Preferred;
    private boolean hasCodePage;

    /** Decodes every valid UTF-8 sequence as that, whatever the code page. */
    void preferUtf8() {
        isUtf8Preferred = true;
    }

    /** @param version the value of $ACADVER */
    void setVersion(String version) {
        isUtf8Preferred |= version.compareTo(FIRST_UTF8_VERSION) >= 0;
    }

    /** @param name the value of $DWGCODEPAGE, such as ANSI_1251 or DOS850 */
    void setCodePage(String name) {
        String normalized = name.toUpperCase(Locale.ROOT);
        String charsetName = switch (normalized) {
            case "ANSI_932", "DOS932" -> "MS932";
            case "ANSI_936", "GB2312" -> "GBK";
            case "ANSI_949", "KSC5601" -> "MS949";
            case "ANSI_950", "BIG5" -> "MS950";
            case "ANSI_874" -> "MS874";
            case "ANSI_1361", "JOHAB" -> "x-Johab";
            case "MACINTOSH", "MAC-ROMAN" -> "x-MacRoman";
            default -> normalized.replace("ANSI_", "windows-").replace("DOS", "cp");
        };
        codePage = Charset.forName(charsetName, DEFAULT_CHARSET);
        hasCodePage = true;
    }

    String decodeBytes(byte[] bytes, int offset, int length) {
        if (isAscii(bytes, offset, length)) {
            return new String(bytes, offset, length, ISO_8859_1);
        }
        if (isUtf8Preferred || !hasCodePage) {
            String text = new String(bytes, offset, length, UTF_8);
            if (text.indexOf('\uFFFD') < 0) {
                return text;
            }
        }
        return new String(bytes, offset, length, codePage);
    }

    private static boolean isAscii(byte[] bytes, int offset, int length) {
        for (int index = offset; index < offset + length; index++) {
            if (bytes[index] < 0) {
                return false;
            }
        }
        return true;
    }
}
