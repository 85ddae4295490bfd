package org.juxta.shell.output;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.juxta.shell.output.Column.Style;

/**
 * What to print of each row. People and programs get columns of their own. A value is text, a number, a boolean,
 * null, or a list or map of these. Immutable.
 */
public final class Columns<T> {
    private static final Set<Format> FOR_PEOPLE = Set.of(Format.TABLE);
    private static final Set<Format> FOR_PROGRAMS = Set.of(Format.CSV, Format.JSONL);

    private final List<Column<T>> columns;

    public Columns() {
        this(List.of());
    }

    private Columns(List<Column<T>> columns) {
        this.columns = columns;
    }

    /** Adds a column to every format. */
    public Columns<T> everywhere(String name, Function<T, @Nullable Object> value) {
        return text(name, value).field(name, value);
    }

    /** Adds a column to CSV and JSON Lines. */
    public Columns<T> field(String name, Function<T, @Nullable Object> value) {
        return with(new Column<>(name, Style.LEFT, FOR_PROGRAMS, value));
    }

    /** Adds a column to the table, aligned left. */
    public Columns<T> text(String heading, Function<T, @Nullable Object> value) {
        return with(new Column<>(heading, Style.LEFT, FOR_PEOPLE, value));
    }

    /** Adds a column to the table, aligned right. */
    public Columns<T> figure(String heading, Function<T, @Nullable Object> value) {
        return with(new Column<>(heading, Style.RIGHT, FOR_PEOPLE, value));
    }

    /** Adds a column to the table that breaks into lines where a row would be too wide. The last gives way first. */
    public Columns<T> prose(String heading, Function<T, @Nullable Object> value) {
        return with(new Column<>(heading, Style.WRAPPED, FOR_PEOPLE, value));
    }

    /** Adds the line of the format {@code 9dlt}. */
    public Columns<T> line(Function<T, @Nullable Object> value) {
        return with(new Column<>("", Style.LEFT, Set.of(Format.NINE_DLT), value));
    }

    /** Adds the geometry of the format {@code geojson}, whose properties are the fields. */
    public Columns<T> geometry(Function<T, @Nullable Object> value) {
        return with(new Column<>("", Style.LEFT, Set.of(Format.GEOJSON), value));
    }

    List<Column<T>> in(Format format) {
        return columns.stream()
                .filter(column -> column.formats().contains(format))
                .toList();
    }

    private Columns<T> with(Column<T> column) {
        return new Columns<>(Stream.concat(columns.stream(), Stream.of(column)).toList());
    }
}
