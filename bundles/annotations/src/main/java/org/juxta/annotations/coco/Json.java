package org.juxta.annotations.coco;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.juxta.annotations.files.Numbers;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.Text;

/** A JSON file, read token by token. Each method takes the value that the parser is at. */
final class Json implements Closeable {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // Python writes NaN, which spoils one annotation and not the file.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    final Path file;
    private final JsonParser parser;
    private double[] scratch = new double[256];

    Json(Path file) throws IOException {
        this.file = file;
        parser = FACTORY.createParser(Text.open(file));
    }

    /** Moves on by one token, and says whether there was one. */
    boolean advance() throws IOException {
        return parser.nextToken() != null;
    }

    boolean isArray() {
        return parser.hasToken(JsonToken.START_ARRAY);
    }

    boolean isObject() {
        return parser.hasToken(JsonToken.START_OBJECT);
    }

    /** Moves to the next element of an array, if there is one. */
    boolean nextElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    /** Moves to the value of an object's next field and returns its name, or null at the end. */
    @Nullable
    String nextField() throws IOException {
        String name = parser.nextFieldName();
        if (name != null) {
            parser.nextToken();
        }
        return name;
    }

    void skip() throws IOException {
        parser.skipChildren();
    }

    /** A string, number or truth value as text; null for anything else. */
    @Nullable
    String text() throws IOException {
        skip();
        JsonToken token = parser.currentToken();
        return token.isScalarValue() && token != JsonToken.VALUE_NULL ? Text.composed(parser.getText()) : null;
    }

    /** An id, which is the same whether it is written 7, 7.0 or "7". */
    @Nullable
    String key() throws IOException {
        String text = text();
        return text != null && parser.hasToken(JsonToken.VALUE_NUMBER_FLOAT) && text.endsWith(".0")
                ? text.substring(0, text.length() - 2)
                : text;
    }

    /** A finite number, which may be in quotes; NaN for anything else. */
    double number() throws IOException {
        skip();
        JsonToken token = parser.currentToken();
        if (!token.isNumeric() && token != JsonToken.VALUE_STRING) {
            return Double.NaN;
        }
        char[] chars = parser.getTextCharacters();
        return Numbers.parse(chars, parser.getTextOffset(), parser.getTextOffset() + parser.getTextLength());
    }

    /** The elements of an array as {@link #number}s. Null has none, and any other value is one. */
    double[] numbers() throws IOException {
        if (!isArray()) {
            return parser.hasToken(JsonToken.VALUE_NULL) ? new double[0] : new double[] {number()};
        }
        parser.nextToken();
        return remainingNumbers();
    }

    /** The elements of an array from the one that the parser is at. */
    double[] remainingNumbers() throws IOException {
        int count = 0;
        for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
            scratch = count < scratch.length ? scratch : Arrays.copyOf(scratch, 2 * count);
            scratch[count++] = number();
        }
        return Arrays.copyOf(scratch, count);
    }

    int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    long bytesRead() {
        return parser.currentLocation().getByteOffset();
    }

    InputException fault(String cause) {
        return InputException.at(file, line(), cause);
    }

    InputException fault(IOException e) {
        if (!(e instanceof JsonProcessingException malformed)) {
            return Faults.unreadable(file, e);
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
