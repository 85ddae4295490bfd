package org.juxta.annotations.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.toolkit.files.Faults;
import org.osgi.service.component.annotations.Component;

/** Reads any table as scenes without shapes: one a row, with an item {@code column=value} for each cell. */
@Component
public final class RecordReader implements SceneReader {
    @Override
    public String name() {
        return "records";
    }

    @Override
    public String description() {
        return "Any table of categories: each row is a scene, and each cell an item column=value";
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(TableReader.COLUMNS, Faults.SKIP_BAD);
    }

    /** Any table would do, so users have to ask for this reader. */
    @Override
    public boolean recognises(Path input) {
        return false;
    }

    @Override
    public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
        List<String> chosen = arguments.find(TableReader.COLUMNS).stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .map(String::strip)
                .toList();
        Table table = new Table(
                input,
                names -> !chosen.isEmpty() && chosen.stream().allMatch(name -> Header.column(names, name) >= 0),
                new Faults(arguments, job));
        Records records = new Records(table, chosen);
        table.read(records);
        if (records.scenes == 0) {
            throw Table.noRows(input);
        }
        return records.builder.build();
    }

    private static final class Records implements Consumer<Row> {

        private final SceneBuilder builder = new SceneBuilder();
        private final Table table;
        private final int idColumn;
        private final int[] columns;
        private final List<Map<String, Integer>> labelsByValue = new ArrayList<>();
        private int scenes;

        Records(Table table, List<String> chosen) {
            this.table = table;
            List<String> names = table.header().names();
            int id = Header.column(names, "id");
            idColumn = !chosen.isEmpty() ? -1 : id >= 0 ? id : Header.column(names, "image");
            columns = chosen.isEmpty()
                    ? IntStream.range(0, names.size())
                            .filter(column ->
                                    column != idColumn && !names.get(column).isEmpty())
                            .toArray()
                    : chosen.stream().mapToInt(table::chosenColumn).distinct().toArray();
            // The first may be the row numbers that pandas and R write.
            int unnamed = names.subList(1, table.header().width()).indexOf("");
            if (chosen.isEmpty() && unnamed >= 0) {
                throw table.headerFault(
                        "column " + (unnamed + 2)
                                + " has no name; if the header has two rows, remove one, or list the columns to read with --columns");
            }
            Arrays.stream(columns).forEach(column -> labelsByValue.add(new HashMap<>()));
        }

        @Override
        public void accept(Row row) {
            if (idColumn >= 0 && (row.text(idColumn).isEmpty() || Row.isTotal(row.text(idColumn)))) {
                throw table.fault(
                        row,
                        table.name(idColumn) + " is " + Faults.quote(row.text(idColumn))
                                + "; remove rows of units and of totals");
            }
            int scene = builder.scene(idColumn < 0 ? Integer.toString(scenes + 1) : row.text(idColumn));
            if (scene < scenes) {
                throw table.fault(
                        row,
                        table.name(idColumn) + " " + Faults.quote(row.text(idColumn))
                                + " names an earlier row too; list the columns to read with --columns");
            }
            scenes++;
            for (int place = 0; place < columns.length; place++) {
                int column = columns[place];
                String value = table.value(row, column);
                if (value != null) {
                    int label = labelsByValue
                            .get(place)
                            .computeIfAbsent(value, fresh -> builder.label(table.name(column) + "=" + fresh));
                    builder.add(scene, label, place + 1);
                }
            }
        }
    }
}
