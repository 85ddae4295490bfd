package org.juxta.imaging.tiff;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import java.io.EOFException;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of one directory's tags, whichever of TIFF's number types holds them. */
record Tags(Directory directory) {
    boolean has(int tag) {
        return directory.getEntryById(tag) != null;
    }

    double[] numbers(int tag) throws EOFException {
        Object value = value(tag);
        if (value instanceof Number number) {
            return new double[] {number.doubleValue()};
        }
        double[] numbers = new double[value == null ? 0 : Array.getLength(value)];
        Arrays.setAll(numbers, index -> Array.getDouble(value, index));
        return numbers;
    }

    int integer(int tag, int otherwise) throws EOFException {
        double[] numbers = numbers(tag);
        return numbers.length > 0 ? (int) numbers[0] : otherwise;
    }

    String text(int tag) throws EOFException {
        return value(tag) instanceof String text ? text.trim() : "";
    }

    byte[] bytes(int tag) throws EOFException {
        return value(tag) instanceof byte[] bytes ? bytes : new byte[0];
    }

    private @Nullable Object value(int tag) throws EOFException {
        Entry entry = directory.getEntryById(tag);
        // The parser leaves this in place of a value that lies beyond the end of the file.
        if (entry != null && entry.getValue() instanceof EOFException cut) {
            throw cut;
        }
        return entry == null ? null : entry.getValue();
    }
}
