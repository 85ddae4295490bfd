package org.juxta.shell.output;

import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A feature collection with one feature per line. */
final class GeoJsonWriter<T> implements RowWriter<T> {
    private final Writer out;
    private final RowWriter<T> features;
    private boolean first = true;

    GeoJsonWriter(Column<T> geometry, List<Column<T>> properties, Writer out) throws IOException {
        this.out = out;
        Columns<T> feature = new Columns<T>()
                .field("type", row -> "Feature")
                .field("geometry", geometry.value())
                .field("properties", row -> {
                    Map<String, @Nullable Object> values = new LinkedHashMap<>();
                    properties.forEach(
                            column -> values.put(column.name(), column.value().apply(row)));
                    return values;
                });
        features = Format.JSONL.open(feature, out);
        out.write("{\"type\":\"FeatureCollection\",\"features\":[\n");
    }

    @Override
    public void write(T row) throws IOException {
        out.write(first ? "" : ",");
        first = false;
        features.write(row);
        features.finish();
    }

    @Override
    public void finish() throws IOException {
        out.write("]}\n");
    }
}
