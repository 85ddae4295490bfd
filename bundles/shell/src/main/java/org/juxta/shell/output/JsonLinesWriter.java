package org.juxta.shell.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object per line, perhaps within an array. JSON has no infinity and no NaN, so these are null. */
final class JsonLinesWriter<T> implements RowWriter<T> {
    private final List<Column<T>> columns;
    private final JsonGenerator json;
    private final boolean array;
    private boolean started;

    JsonLinesWriter(List<Column<T>> columns, Writer out, boolean array) throws IOException {
        this.array = array;
        this.columns = columns;
        this.json = JsonFactory.builder()
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build()
                .createGenerator(out);
        json.setRootValueSeparator(null);
    }

    @Override
    public void write(T row) throws IOException {
        if (array) {
            json.writeRaw(started ? ",\n" : "[\n");
        }
        started = true;
        json.writeStartObject();
        for (Column<T> column : columns) {
            json.writeFieldName(column.name());
            writeValue(column.value().apply(row));
        }
        json.writeEndObject();
        if (!array) {
            json.writeRaw('\n');
        }
    }

    @Override
    public void finish() throws IOException {
        if (array) {
            json.writeRaw(started ? "\n]\n" : "[]\n");
        }
        json.flush();
    }

    private void writeValue(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Collection<?> parts) {
            json.writeStartArray();
            for (Object part : parts) {
                writeValue(part);
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(String.valueOf(entry.getKey()));
                writeValue(entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            json.writeNull();
        } else {
            json.writeObject(value);
        }
    }
}
