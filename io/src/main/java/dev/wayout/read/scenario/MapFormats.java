package dev.wayout.read.scenario;

import dev.wayout.read.dxf.DxfMapReader;
import dev.wayout.read.hazard.FdsMapReader;
import dev.wayout.read.ifc.IfcMapReader;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.layer.MapInfo;
import dev.wayout.read.map.Legend;
import dev.wayout.read.map.MapReader;
import dev.wayout.read.map.ParsedMap;
import dev.wayout.read.map.ReadOptions;
import dev.wayout.read.map.UnsupportedFormatDetector;
import dev.wayout.read.pdf.PdfMapReader;
import dev.wayout.read.raster.ImageMapReader;
import dev.wayout.read.raster.RosReader;
import dev.wayout.read.svg.SvgMapReader;
import dev.wayout.read.text.CsvMapReader;
import dev.wayout.read.text.ListLiteralReader;
import dev.wayout.read.text.MovingAiReader;
import dev.wayout.read.text.TextMapReader;
import dev.wayout.read.text.ThinMazeReader;
import java.io.IOException;
import java.util.List;

/** The formats of maps, in the order in which they are asked whether a file is theirs. */
public final class MapFormats {
    private static final MapReader ROS = new RosReader();
    private static final DxfMapReader DXF = new DxfMapReader();
    private static final IfcMapReader IFC = new IfcMapReader();
    private static final List<MapReader> READERS = List.of(
            IFC,
            new PdfMapReader(),
            new SvgMapReader(),
            DXF,
            new UnsupportedFormatDetector(),
            new ImageMapReader(),
            ROS,
            new FdsMapReader(),
            new MovingAiReader(),
            new ThinMazeReader(),
            new ListLiteralReader(),
            new CsvMapReader(),
            new TextMapReader());

    private MapFormats() {}

    /** Whether a file is a scenario, which names or holds a map but is none. */
    public static boolean isScenario(OpenedInput content) throws IOException {
        return content.isYaml() && !ROS.supportsInput(content, Legend.NONE);
    }

    /** Whether a file has no page, so that an outline selects the part that is read. */
    static boolean isModelSpace(OpenedInput content) {
        return DXF.supportsInput(content, Legend.NONE);
    }

    static boolean isBuildingModel(OpenedInput content) {
        return IFC.supportsInput(content, Legend.NONE);
    }

    public static ParsedMap read(OpenedInput content, ReadOptions options) throws IOException {
        return findReader(content, options).read(content, options);
    }

    /** Only a building model has more than one floor. */
    static List<ParsedMap> readFloors(OpenedInput content, ReadOptions options) throws IOException {
        return options.isMultiFloor()
                ? List.of(read(content, options))
                : findReader(content, options).readFloors(content, options);
    }

    public static MapInfo inspect(OpenedInput content, ReadOptions options) throws IOException {
        return findReader(content, options).inspect(content, options);
    }

    private static MapReader findReader(OpenedInput content, ReadOptions options) throws IOException {
        if (isScenario(content)) {
            throw content.input.error("this is a scenario, but a map is needed here");
        }
        for (MapReader reader : READERS) {
            if (reader.supportsInput(content, options.legend())) {
                return reader;
            }
        }
        throw new IllegalStateException("the last reader must support every file");
    }
}
