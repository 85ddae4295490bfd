package org.juxta.annotations.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.InputLimit;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;

/** A JSON file, read token by token. Each method takes the value that the parser is at. */
public final class Json implements Closeable {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // Python writes NaN, which spoils one annotation and not the file.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(InputLimit.NESTING.most())
                    .maxStringLength(InputLimit.TEXT.most())
                    .build())
            .build();

    public final Path file;
    private final JsonParser parser;
    private double[] scratch = new double[256];

    /** Makes something of a document. */
    @FunctionalInterface
    public interface Reading<T> {
        T read(Json json) throws IOException;
    }

    private Json(Path file) throws IOException {
        this.file = file;
        parser = FACTORY.createParser(Text.open(file));
    }

    /** Reads a file from its first token. The reading must use all of it. */
    public static <T> T read(Path file, Reading<T> reading) throws IOException {
        try (Json json = new Json(file)) {
            try {
                if (!json.advance()) {
                    throw InputException.in(file, "the file is empty");
                }
                T result = reading.read(json);
                if (json.advance()) {
                    throw json.fault("more follows the end of the JSON document");
                }
                return result;
            } catch (IOException e) {
                throw json.fault(e);
            }
        }
    }

    /** Moves on by one token, and says whether there was one. */
    public boolean advance() throws IOException {
        return parser.nextToken() != null;
    }

    public boolean isArray() {
        return parser.hasToken(JsonToken.START_ARRAY);
    }

    public boolean isObject() {
        return parser.hasToken(JsonToken.START_OBJECT);
    }

    /** Moves to the next element of an array, if there is one. */
    public boolean nextElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    /** As {@link #nextElement}, at the start of a value. One that is no array is passed over. */
    public boolean firstElement() throws IOException {
        if (!isArray()) {
            skip();
            return false;
        }
        return nextElement();
    }

    /** As {@link #nextField}, at the start of a value. One that is no object is passed over. */
    public @Nullable String firstField() throws IOException {
        if (!isObject()) {
            skip();
            return null;
        }
        return nextField();
    }

    /** Moves to the value of an object's next field and returns its name, or null at the end. */
    @Nullable
    public String nextField() throws IOException {
        String name = parser.nextFieldName();
        if (name != null) {
            parser.nextToken();
        }
        return name;
    }

    public void skip() throws IOException {
        parser.skipChildren();
    }

    /** A string, number or truth value as text; null for anything else. */
    @Nullable
    public String text() throws IOException {
        skip();
        JsonToken token = parser.currentToken();
        return token.isScalarValue() && token != JsonToken.VALUE_NULL ? Text.composed(parser.getText()) : null;
    }

    /** Adds the strings, numbers and truth values of an object to a map. Any other value has none. */
    public void addTexts(Map<String, String> texts) throws IOException {
        for (String field = firstField(); field != null; field = nextField()) {
            String text = text();
            if (text != null) {
                texts.put(field, text);
            }
        }
    }

    /** An id, which is the same whether it is written 7, 7.0 or "7". */
    @Nullable
    public String key() throws IOException {
        String text = text();
        return text != null && parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT) && text.endsWith(".0")
                ? text.substring(0, text.length() - 2)
                : text;
    }

    /** A finite number, which may be in quotes; NaN for anything else. */
    public double number() throws IOException {
        skip();
        JsonToken token = parser.currentToken();
        if (!token.isNumeric() && token != JsonToken.VALUE_STRING) {
            return Double.NaN;
        }
        char[] chars = parser.getTextCharacters();
        return Numbers.parse(chars, parser.getTextOffset(), parser.getTextOffset() + parser.getTextLength());
    }

    /** The elements of an array as {@link #number}s. Null has none, and any other value is one. */
    public double[] numbers() throws IOException {
        if (!isArray()) {
            return parser.hasToken(JsonToken.VALUE_NULL) ? new double[0] : new double[] {number()};
        }
        parser.nextToken();
        return remainingNumbers();
    }

    /** The elements of an array from the one that the parser is at. */
    public double[] remainingNumbers() throws IOException {
        int count = 0;
        for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
            put(count++, number());
        }
        return Arrays.copyOf(scratch, count);
    }

    /** The points of an array, from the one that the parser is at, as x, y, x, y … What is no point gives NaN. */
    public double[] remainingPoints() throws IOException {
        int count = 0;
        for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
            count = putPoint(count, firstElement());
        }
        return Arrays.copyOf(scratch, count);
    }

    /** As {@link #remainingPoints}, from the first number within the first point. */
    public double[] pointsFromFirstNumber() throws IOException {
        int count = putPoint(0, true);
        while (nextElement()) {
            count = putPoint(count, firstElement());
        }
        return Arrays.copyOf(scratch, count);
    }

    private int putPoint(int at, boolean hasNumber) throws IOException {
        put(at, Double.NaN);
        put(at + 1, Double.NaN);
        int axis = 0;
        for (boolean more = hasNumber; more; more = nextElement()) {
            double value = number();
            if (axis < 2) {
                scratch[at + axis++] = value;
            }
        }
        return at + 2;
    }

    private void put(int at, double value) {
        if (InputLimit.VERTICES.isPassedBy(at / 2 + 1)) {
            throw fault(InputLimit.VERTICES.refusal());
        }
        scratch = at < scratch.length ? scratch : Arrays.copyOf(scratch, 2 * at);
        scratch[at] = value;
    }

    public int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    public long bytesRead() {
        return parser.currentLocation().getByteOffset();
    }

    public InputException fault(String cause) {
        return InputException.at(file, line(), cause);
    }

    public InputException fault(IOException e) {
        if (!(e instanceof JsonProcessingException malformed)) {
            return Faults.unreadable(file, e);
        }
        if (e instanceof StreamConstraintsException) {
            String passed = String.valueOf(e.getMessage());
            if (passed.contains("nesting") || passed.startsWith("String")) {
                return fault((passed.contains("nesting") ? InputLimit.NESTING : InputLimit.TEXT).refusal());
            }
        }
        JsonLocation place = parser.currentLocation();
        String cause = malformed.getOriginalMessage().replaceFirst("(?s)(: | \\(start marker| \\(for |\\R).*", "");
        return InputException.at(
                file, place.getLineNr(), "not valid JSON at column " + place.getColumnNr() + ": " + cause);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
