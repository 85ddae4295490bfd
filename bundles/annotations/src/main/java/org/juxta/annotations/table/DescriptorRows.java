package org.juxta.annotations.table;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.juxta.toolkit.files.Faults;

/** The rows of a descriptor table by their key. A row may be repeated, but not contradicted. */
final class DescriptorRows {
    /** The values go by column, and the key's is left out. */
    record Entry(String key, long line, List<Optional<String>> values) {}

    private final Map<String, Entry> byKey = new LinkedHashMap<>();

    DescriptorRows(Table table, int keyColumn) throws IOException {
        List<Thousands> columns = IntStream.range(0, table.header().width())
                .filter(column -> column != keyColumn)
                .mapToObj(column -> new Thousands(table, column))
                .toList();
        Consumer<Row> rows = row -> {
            add(table, row, keyColumn);
            columns.forEach(column -> column.see(row));
        };
        table.read(rows);
        columns.forEach(Thousands::check);
        if (byKey.isEmpty()) {
            throw Table.noRows(table.file());
        }
    }

    private void add(Table table, Row row, int keyColumn) {
        String key = row.text(keyColumn);
        if (key.isEmpty()) {
            throw table.fault(row, table.name(keyColumn) + " is empty");
        }
        List<Optional<String>> values = IntStream.range(
                        0, table.header().names().size())
                .mapToObj(column -> Optional.ofNullable(
                        column == keyColumn || table.name(column).isEmpty() ? null : table.value(row, column)))
                .toList();
        Entry earlier = byKey.putIfAbsent(key, new Entry(key, row.line(), values));
        if (earlier != null && !earlier.values.equals(values)) {
            throw table.fault(row, Faults.quote(key) + " has other values on line " + earlier.line);
        }
    }

    List<Entry> entries() {
        return List.copyOf(byKey.values());
    }

    Optional<Entry> find(String key) {
        return Optional.ofNullable(byKey.get(key));
    }
}
