package dev.wayout.read.map;

import dev.wayout.read.input.OpenedInput;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Detects common unsupported formats, and rejects each with advice on how to convert it. */
public final class UnsupportedFormatDetector implements MapReader {
    private record Format(String name, Pattern signature, String advice) {}

    private static final String EXPORT_LAYER_ADVICE =
            "export its layer of walls as CSV, and name the tiles with --legend";

    private static final List<Format> FORMATS = List.of(
            of("a DWG drawing", "AC10\\d\\d\\x00", "save it as a DXF (in AutoCAD, with SAVEAS or DXFOUT)"),
            of("an ifcXML model", "(?s)\\s*+<.{0,999}?(?:ifcXML|iso_10303_28)", "export it as .ifc"),
            of(
                    "a Tiled map",
                    "(?s)\\s*+(?:<\\?xml.{0,99}?)?<map\\s|\\s*+\\{.*\"(?:tiledversion|tilewidth|compressionlevel|tilelayer)\"",
                    EXPORT_LAYER_ADVICE),
            of(
                    "XML",
                    "\\s*+(?:<\\?xml|<!DOCTYPE|<[A-Za-z][\\w:]++(?: [\\w:]++=|>\\s*+<))",
                    "export the map as a PNG, as CSV or as text"),
            of(
                    "a zip archive or a workbook",
                    "PK\\x03\\x04|\\xD0\\xCF\\x11\\xE0",
                    "unpack it, or save the sheet as CSV"),
            of("a NumPy file", "\\x93NUMPY", "save the array with numpy.savetxt"),
            of("a HEIC or AVIF picture", "(?s).{4}ftyp(?:hei|mif|avi)", "save it as a PNG"));

    private static Format of(String name, String signature, String advice) {
        return new Format(name, Pattern.compile(signature), advice);
    }

    @Override
    public boolean supportsInput(OpenedInput content, Legend legend) {
        return detectFormat(content).isPresent();
    }

    @Override
    public ParsedMap read(OpenedInput content, ReadOptions options) {
        Format format = detectFormat(content).orElseThrow();
        throw content.input.error("this is " + format.name + ", which is not read; " + format.advice);
    }

    private static Optional<Format> detectFormat(OpenedInput content) {
        if (content.input.extension().equals("rvt")) {
            return Optional.of(of("a Revit project", "", "export it with File > Export > IFC"));
        }
        return FORMATS.stream()
                .filter(format -> format.signature.matcher(content.head).lookingAt()
                        || format.signature.matcher(content.headText()).lookingAt())
                .findFirst();
    }
}
