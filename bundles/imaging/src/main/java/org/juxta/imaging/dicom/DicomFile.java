package org.juxta.imaging.dicom;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import javax.imageio.stream.ImageInputStream;
import org.juxta.imaging.dicom.Parser.Span;
import org.juxta.imaging.picture.JpegDecoder;
import org.juxta.imaging.raster.BodyPlane;
import org.juxta.imaging.raster.FileStream;
import org.juxta.imaging.raster.Header;
import org.juxta.imaging.raster.Limits;
import org.juxta.imaging.raster.Part;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.Turn;
import org.juxta.imaging.raster.WholeDecoder;

/** Lists the frames of a file, with their places in the body. */
public final class DicomFile {
    public static final int PREFIX_LENGTH = 132;
    /** The classes of CR, digital X-ray, CT, ultrasound, MR, screen captures, nuclear medicine and PET. */
    private static final String IMAGE_CLASSES =
            "1\\.2\\.840\\.10008\\.5\\.1\\.4\\.1\\.1\\.(([12367]|20|128)(\\..*)?|4(\\.1)?)";

    private final Path file;
    private final Syntax syntax;
    private final long start;

    private DicomFile(Path file, Syntax syntax, long start) {
        this.file = file;
        this.syntax = syntax;
        this.start = start;
    }

    /** By the mark after the preamble or, in old files that have none, by the first element. */
    public static boolean recognises(byte[] start) {
        return hasPreamble(start)
                || (start.length >= PREFIX_LENGTH
                        && (start[0] == 2 || start[0] == 8)
                        && start[1] == 0
                        && start[3] == 0
                        && start[2] >= 0
                        && start[2] <= 0x16);
    }

    private static boolean hasPreamble(byte[] start) {
        return start.length >= PREFIX_LENGTH
                && new String(start, PREFIX_LENGTH - 4, 4, StandardCharsets.US_ASCII).equals("DICM");
    }

    /** The frames; none for a report or another object that is not an image. */
    public static List<Part> parts(Path file) throws IOException {
        DicomFile dicom;
        try (ImageInputStream in = new FileStream(file)) {
            byte[] prefix = new byte[PREFIX_LENGTH];
            in.readFully(prefix);
            in.seek(hasPreamble(prefix) ? PREFIX_LENGTH : 0);
            dicom = new DicomFile(file, Syntax.of(new Parser(in).transferSyntax()), in.getStreamPosition());
        }
        try (ImageInputStream in = dicom.open()) {
            return dicom.frames(in);
        }
    }

    /** The stream at the start of the data set. */
    private ImageInputStream open() throws IOException {
        if (syntax != Syntax.DEFLATED) {
            ImageInputStream in = new FileStream(file);
            in.seek(start);
            return in;
        }
        Inflater inflater = new Inflater(true);
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(start);
            byte[] bytes = new InflaterInputStream(stream, inflater).readNBytes(Limits.MOST_BYTES + 1);
            return new ByteArrayImageInputStream(bytes, 0, Limits.checkBytes(bytes.length));
        } finally {
            inflater.end();
        }
    }

    private List<Part> frames(ImageInputStream in) throws IOException {
        Parser parser = new Parser(in);
        Attributes attributes =
                parser.dataSet(syntax == Syntax.BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (parser.pixels().isEmpty()) {
            if (attributes.has(Tag.PHOTOMETRIC)
                    || attributes.text(Tag.SOP_CLASS).matches(IMAGE_CLASSES)
                    || !attributes.has(Tag.SOP_CLASS)) {
                throw new IOException("it has no pixel data");
            }
            return List.of();
        }
        PixelFormat format = PixelFormat.of(attributes, syntax, parser.isFloating());
        int count = (int) Math.max(1, attributes.number(Tag.FRAMES, 1));
        List<List<Span>> frames = syntax.isCompressed()
                ? fragments(in, parser.pixels(), count)
                : cut(parser.pixels().get(0), count, format.frameBytes());
        String series = series(attributes);
        double[] offsets = attributes.numbers(Tag.FRAME_OFFSETS);
        List<Part> parts = new ArrayList<>();
        for (int frame = 0; frame < count; frame++) {
            double[] cosines = attributes.group(Tag.ORIENTATION_GROUP, frame).numbers(Tag.ORIENTATION);
            double[] corner = attributes.group(Tag.POSITION_GROUP, frame).numbers(Tag.POSITION);
            Turn turn = Turn.NONE;
            double position = attributes.number(Tag.INSTANCE_NUMBER, 0);
            if (cosines.length == 6) {
                BodyPlane plane = new BodyPlane(Arrays.copyOf(cosines, 3), Arrays.copyOfRange(cosines, 3, 6));
                turn = plane.turn();
                if (corner.length == 3) {
                    position = plane.position(corner)
                            + (frame < offsets.length ? plane.position(offsets[frame] - offsets[0]) : 0);
                }
            }
            Presentation presentation = new Presentation(attributes, frame, format, turn);
            List<Span> spans = frames.get(frame);
            parts.add(new Part(
                    count > 1 ? "#" + (frame + 1) : "",
                    true,
                    series,
                    position,
                    () -> new Frame(format, presentation, spans)));
        }
        return parts;
    }

    /** A digest, since the identifier itself can hold a date or a patient's number. */
    private static String series(Attributes attributes) {
        String uid = attributes.text(Tag.SERIES);
        long digest =
                UUID.nameUUIDFromBytes(uid.getBytes(StandardCharsets.US_ASCII)).getMostSignificantBits();
        return uid.isEmpty() ? "" : "series-" + HexFormat.of().toHexDigits(digest >>> 16, 12);
    }

    private static List<List<Span>> cut(Span all, int count, long frameBytes) throws IOException {
        if (count * frameBytes > all.length()) {
            throw new IOException("it has fewer pixels than its header states");
        }
        return IntStream.range(0, count)
                .mapToObj(frame -> List.of(new Span(all.offset() + frame * frameBytes, frameBytes)))
                .toList();
    }

    private static List<List<Span>> fragments(ImageInputStream in, List<Span> fragments, int count) throws IOException {
        List<List<Span>> frames = new ArrayList<>();
        byte[] start = new byte[3];
        for (Span fragment : fragments) {
            in.seek(fragment.offset());
            in.readFully(start);
            if (frames.isEmpty() || fragments.size() == count || (count > 1 && JpegDecoder.recognises(start))) {
                frames.add(new ArrayList<>());
            }
            frames.get(frames.size() - 1).add(fragment);
        }
        if (frames.size() != count) {
            throw new IOException("it states " + count + " frames and holds " + frames.size());
        }
        return frames;
    }

    private final class Frame extends WholeDecoder {
        private final PixelFormat format;
        private final Presentation presentation;
        private final List<Span> spans;

        Frame(PixelFormat format, Presentation presentation, List<Span> spans) {
            this.format = format;
            this.presentation = presentation;
            this.spans = spans;
        }

        @Override
        public Header header() {
            return presentation.header();
        }

        @Override
        protected Plane[] decode() throws IOException {
            byte[] bytes = new byte
                    [Limits.checkBytes(spans.stream()
                            .mapToDouble(span -> (double) span.length())
                            .sum())];
            try (ImageInputStream in = open()) {
                int filled = 0;
                for (Span span : spans) {
                    in.seek(span.offset());
                    in.readFully(bytes, filled, (int) span.length());
                    filled += (int) span.length();
                }
            }
            return Arrays.stream(format.decode(bytes))
                    .map(presentation::measured)
                    .toArray(Plane[]::new);
        }
    }
}
