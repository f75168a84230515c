package dev.wayout.read.pdf;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** Shows the optional content that a viewer shows (ISO 32000, 8.11.4.4). PDFBox would follow a group's export state. */
final class PdfLayers {
    private PdfLayers() {}

    /** Replaces the usage of each group with its state on screen. */
    static void applyViewState(PDDocument document) {
        COSDictionary properties = document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.OCPROPERTIES);
        if (properties == null) {
            return;
        }
        COSDictionary defaults = properties.getCOSDictionary(COSName.D);
        for (COSDictionary group : listDictionaries(properties, COSName.OCGS)) {
            COSDictionary state = new COSDictionary();
            state.setItem(COSName.EXPORT_STATE, isVisible(group, defaults) ? COSName.ON : COSName.OFF);
            COSDictionary usage = new COSDictionary();
            usage.setItem(COSName.EXPORT, state);
            group.setItem(COSName.USAGE, usage);
        }
    }

    /** Returns the name of a group, or those of the groups of a membership dictionary. */
    static List<String> listNames(COSDictionary optionalContent) {
        return Stream.concat(
                        Stream.of(optionalContent, optionalContent.getCOSDictionary(COSName.OCGS)),
                        listDictionaries(optionalContent, COSName.OCGS).stream())
                .filter(Objects::nonNull)
                .map(group -> group.getString(COSName.NAME))
                .filter(Objects::nonNull)
                .toList();
    }

    private static boolean isVisible(COSDictionary group, @Nullable COSDictionary defaults) {
        if (defaults == null) {
            return true;
        }
        boolean isAutomatic = listDictionaries(defaults, COSName.AS).stream()
                .anyMatch(application -> COSName.VIEW.equals(application.getDictionaryObject("Event"))
                        && listDictionaries(application, COSName.OCGS).contains(group));
        COSBase viewState = group.getObjectFromPath("Usage/View/ViewState");
        if (isAutomatic && viewState != null) {
            return !COSName.OFF.equals(viewState);
        }
        return !listDictionaries(defaults, COSName.OFF).contains(group)
                && (listDictionaries(defaults, COSName.ON).contains(group)
                        || !COSName.OFF.equals(defaults.getCOSName(COSName.BASE_STATE)));
    }

    private static List<COSDictionary> listDictionaries(COSDictionary parent, COSName key) {
        COSArray array = parent.getCOSArray(key);
        return array == null
                ? List.of()
                : IntStream.range(0, array.size())
                        .mapToObj(array::getObject)
                        .filter(COSDictionary.class::isInstance)
                        .map(COSDictionary.class::cast)
                        .toList();
    }
}
