package org.juxta.imaging;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.juxta.imaging.dicom.DicomFile;
import org.juxta.imaging.nifti.NiftiFile;
import org.juxta.imaging.picture.JpegDecoder;
import org.juxta.imaging.picture.PictureDecoder;
import org.juxta.imaging.raster.Decoder;
import org.juxta.imaging.raster.Limits;
import org.juxta.imaging.raster.Part;
import org.juxta.imaging.raster.RecentBytes;
import org.juxta.imaging.tiff.TiffFile;
import org.juxta.toolkit.files.FileNames;

/** Chooses the decoder of each file in one listing: by content, since endings are often wrong. Thread-safe. */
final class Formats {
    /** Files with these endings hold one image, so they are listed without a look. */
    private static final Set<String> PICTURES = Set.of("jpg", "jpeg", "jfif", "png", "bmp", "gif");

    private static final Map<String, String> UNSUPPORTED = Map.of(
            "jp2",
            "JPEG 2000",
            "webp",
            "WebP",
            "heic",
            "HEIC",
            "avif",
            "AVIF",
            "ppm",
            "PPM",
            "pgm",
            "PGM",
            "svs",
            "Aperio SVS",
            "ndpi",
            "Hamamatsu NDPI");
    private static final Map<String, String> SIGNATURES = Map.of("\u0089PNG", "png", "GIF8", "gif", "BM", "bmp");
    /** Scanners write no ending, one of these, or the last digits of an identifier. */
    private static final Pattern DICOM_ENDINGS = Pattern.compile("|ima|img|dic|dicom|.*[0-9].*");

    private final RecentBytes volumes = new RecentBytes();

    static boolean isImage(Path file) {
        if (FileNames.isImage(FileNames.name(file))) {
            return true;
        }
        try {
            return DICOM_ENDINGS.matcher(FileNames.extension(file)).matches()
                    && Files.isRegularFile(file)
                    && !FileNames.name(file).equalsIgnoreCase("DICOMDIR")
                    && DicomFile.recognises(start(file));
        } catch (IOException unreadable) {
            // It may be a slice, so reading it must fail.
            return true;
        }
    }

    List<Part> parts(Path file) throws IOException {
        String ending = FileNames.extension(file);
        if (UNSUPPORTED.containsKey(ending)) {
            throw new IOException(UNSUPPORTED.get(ending) + " is not supported; convert it to PNG or TIFF");
        }
        if (!PICTURES.contains(ending)) {
            byte[] start = start(file);
            if (DicomFile.recognises(start)) {
                return DicomFile.parts(file);
            }
            if (TiffFile.recognises(start)) {
                return TiffFile.parts(file);
            }
            if (ending.equals("nii")) {
                return NiftiFile.parts(file, volumes);
            }
        }
        return List.of(Part.whole(() -> picture(file)));
    }

    private static Decoder picture(Path file) throws IOException {
        Limits.checkBytes((double) Files.size(file));
        byte[] bytes = Files.readAllBytes(file);
        if (JpegDecoder.recognises(bytes)) {
            return new JpegDecoder(bytes);
        }
        String start = new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1);
        for (Map.Entry<String, String> signature : SIGNATURES.entrySet()) {
            if (start.startsWith(signature.getKey())) {
                return new PictureDecoder(bytes, signature.getValue());
            }
        }
        if (TiffFile.recognises(bytes)) {
            return TiffFile.parts(file).get(0).opener().open();
        }
        throw new IOException(bytes.length == 0 ? "it is empty" : "it is not an image of a supported format");
    }

    private static byte[] start(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            return stream.readNBytes(DicomFile.PREFIX_LENGTH);
        }
    }
}
