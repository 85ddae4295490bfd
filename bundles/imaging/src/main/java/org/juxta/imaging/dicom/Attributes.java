package org.juxta.imaging.dicom;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The kept attributes of a file, or of an item in a sequence. */
final class Attributes {
    private final Map<Tag, ByteBuffer> values = new EnumMap<>(Tag.class);
    private final Map<Tag, List<Attributes>> sequences = new EnumMap<>(Tag.class);

    void put(Tag tag, ByteBuffer value) {
        if (value.hasRemaining()) {
            values.put(tag, value);
        }
    }

    void put(Tag tag, List<Attributes> items) {
        sequences.put(tag, items);
    }

    boolean has(Tag tag) {
        return values.containsKey(tag);
    }

    ByteBuffer bytes(Tag tag) {
        return values.getOrDefault(tag, ByteBuffer.allocate(0));
    }

    String text(Tag tag) {
        return StandardCharsets.US_ASCII
                .decode(bytes(tag).duplicate())
                .toString()
                .trim();
    }

    /** A binary number of 16 bits. */
    int unsigned(Tag tag, int otherwise) {
        return has(tag) ? Short.toUnsignedInt(bytes(tag).getShort(0)) : otherwise;
    }

    /** Numbers written as text. Some writers use the decimal comma of their locale. */
    double[] numbers(Tag tag) throws IOException {
        try {
            return Arrays.stream(text(tag).replace(',', '.').split("\\\\", -1))
                    .filter(number -> !number.isBlank())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new IOException(
                    "the value of its " + tag.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " is not a number");
        }
    }

    double number(Tag tag, double otherwise) throws IOException {
        double[] numbers = numbers(tag);
        return numbers.length > 0 ? numbers[0] : otherwise;
    }

    /** An item of a sequence, or one without attributes. */
    Attributes item(Tag sequence, int index) {
        List<Attributes> items = sequences.getOrDefault(sequence, List.of());
        return index < items.size() ? items.get(index) : new Attributes();
    }

    /** Where a frame's attributes of one group are: with the frame, with all frames, or in the file itself. */
    Attributes group(Tag group, int frame) {
        return Stream.of(item(Tag.FRAME_GROUPS, frame), item(Tag.SHARED_GROUPS, 0))
                .map(groups -> groups.item(group, 0))
                .filter(found -> !found.values.isEmpty())
                .findFirst()
                .orElse(this);
    }
}
