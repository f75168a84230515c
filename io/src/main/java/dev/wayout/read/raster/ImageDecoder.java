package dev.wayout.read.raster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.twelvemonkeys.imageio.util.IIOUtil;
import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes an image file, and rejects a truncated one that ImageIO would pad silently. */
final class ImageDecoder {
    private static final String SEPARATOR = "(?:\\s|#.*+){1,200}+";
    private static final Pattern PNM_HEADER =
            Pattern.compile("P[2356]" + SEPARATOR + "\\d++" + SEPARATOR + "\\d++" + SEPARATOR + "(\\d{1,9})");

    /** The TIFF compression codes of JPEG. */
    private static final Set<Integer> LOSSY_COMPRESSIONS = Set.of(6, 7);

    private ImageDecoder() {}

    /** @param appliesOrientation whether to apply the Exif orientation, as viewers do */
    static DecodedImage read(OpenedInput content, boolean appliesOrientation) throws IOException {
        NamedInput input = content.input;
        InputStream bytes = content.bytes();
        Matcher header = PNM_HEADER.matcher(content.head);
        int maxval = header.lookingAt() ? Integer.parseInt(header.group(1)) : 0;
        if (maxval > 0 && maxval <= Character.MAX_VALUE) {
            // The decoder scales most maxvals wrongly, so the header gets one that leaves the samples unscaled.
            bytes.skipNBytes(header.end());
            String patchedHeader = content.head.substring(0, header.start(1)) + (maxval <= 255 ? 255 : 65535);
            bytes = new SequenceInputStream(new ByteArrayInputStream(patchedHeader.getBytes(ISO_8859_1)), bytes);
        }
        try (ImageInputStream in = content.head.startsWith("PNG", 1)
                ? new RewindableStream(bytes)
                : new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw input.error("this is not a " + OpenedInput.IMAGE_FORMAT_NAMES + " picture");
            }
            ImageReader reader = readers.next();
            try {
                BufferedImage image = decode(input, reader, in);
                String format = reader.getFormatName().toLowerCase(Locale.ROOT);
                boolean hasMorePages =
                        (format.startsWith("tif") || format.equals("gif")) && reader.getNumImages(true) > 1;
                Metadata metadata = appliesOrientation && maxval == 0 ? readMetadata(in) : new Metadata();
                Optional<Directory> exif =
                        Optional.ofNullable(metadata.getFirstDirectoryOfType(ExifIFD0Directory.class));
                boolean lossy = format.equals("jpeg")
                        || (format.equals("webp") && !content.head.contains("VP8L"))
                        || exif.map(tags -> tags.getInteger(ExifIFD0Directory.TAG_COMPRESSION))
                                .filter(LOSSY_COMPRESSIONS::contains)
                                .isPresent();
                int orientation = exif.map(tags -> tags.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
                        .orElse(1);
                return new DecodedImage(
                        image, maxval, orientation, lossy, hasMorePages, PixelAspect.readRatio(metadata));
            } catch (InvalidInputException e) {
                throw e;
            } catch (IOException | RuntimeException e) {
                if (e.getCause() instanceof OutOfMemoryError outOfMemory) {
                    throw outOfMemory;
                }
                throw createDamageError(input);
            } finally {
                reader.dispose();
            }
        }
    }

    private static BufferedImage decode(NamedInput input, ImageReader reader, ImageInputStream in) throws IOException {
        // A decoder may report a truncated file only as a warning.
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((from, warning) -> warnings.add(warning));
        ProgressListener progress = new ProgressListener();
        reader.addIIOReadProgressListener(progress);
        reader.setInput(in, false, true);
        input.checkSize(reader.getHeight(0), reader.getWidth(0));
        int bitsPerPixel = reader.getImageTypes(0).next().getColorModel().getPixelSize();
        long bytes = (long) reader.getHeight(0) * reader.getWidth(0) * bitsPerPixel / Byte.SIZE;
        if (bytes >= Integer.MAX_VALUE) {
            throw input.error("the picture has " + bytes + " bytes of pixels, and the limit is 2 GiB; save it in grey");
        }
        BufferedImage image = reader.read(0);
        // The GIF decoder gives no warning, but reports its progress after each row.
        boolean rowsMissing = reader.getFormatName().equals("gif") && progress.percent < 100 - 50.0 / image.getHeight();
        if (rowsMissing
                || warnings.stream().anyMatch(warning -> warning.matches("(?is).*(truncated|premature|corrupt).*"))) {
            throw createDamageError(input);
        }
        return image;
    }

    /** Unreadable metadata is ignored, as viewers ignore it. */
    private static Metadata readMetadata(ImageInputStream in) {
        try {
            in.seek(0);
            return ImageMetadataReader.readMetadata(IIOUtil.createStreamAdapter(in));
        } catch (IOException | ImageProcessingException | IndexOutOfBoundsException unreadable) {
            return new Metadata();
        }
    }

    private static InvalidInputException createDamageError(NamedInput input) {
        return input.error("the picture is truncated or damaged; save it again");
    }

    /** Keeps the bytes that the PNG decoder would flush, since the metadata is read afterwards. */
    private static final class RewindableStream extends MemoryCacheImageInputStream {
        RewindableStream(InputStream bytes) {
            super(bytes);
        }

        @Override
        public void flushBefore(long position) {}
    }

    private static final class ProgressListener extends ProgressListenerBase {
        float percent;

        @Override
        public void imageProgress(ImageReader reader, float done) {
            percent = done;
        }
    }
}
