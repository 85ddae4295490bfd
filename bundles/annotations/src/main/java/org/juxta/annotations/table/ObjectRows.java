package org.juxta.annotations.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.juxta.annotations.files.Block;
import org.juxta.annotations.files.Sheet;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.toolkit.files.Faults;
import org.juxta.toolkit.files.FileNames;

/** Turns the rows of one block into objects. Columns without a role become attributes. */
final class ObjectRows implements Consumer<Row> {
    final SceneBuilder builder;
    final Decimals decimals;
    final ImageSizes sizes = new ImageSizes();
    /** How much of the file ends with this block. */
    final double share;
    /** The rows seen so far, good or bad. */
    int rows;

    int emptyRows;
    int unlabelled;

    private final Table table;
    private final Mapping.Form form;
    private final String prefix;
    private final int imageColumn;
    private final int labelColumn;
    private final int idColumn;
    private final int widthColumn;
    private final int heightColumn;
    private final boolean sizeGuessed;
    private final int[] shapeColumns;
    private final int[] otherColumns;
    private final Map<String, String> sharedValues = new HashMap<>();
    private final double[] box = new double[4];
    private String image = "";
    private int scene;

    /** {@code prefix} stands before the name of each image. */
    ObjectRows(Table table, Mapping mapping, Mapping.Form form, String prefix, Optional<String> decimal, Block block) {
        this.table = table;
        this.form = form;
        this.prefix = prefix;
        builder = new SceneBuilder(block.lineCount() / 8, block.lineCount());
        share = block.share();
        decimals = new Decimals(table, decimal);
        imageColumn = mapping.column(Role.IMAGE);
        labelColumn = mapping.column(Role.LABEL);
        idColumn = mapping.column(Role.ID);
        widthColumn = mapping.column(Role.WIDTH);
        heightColumn = mapping.column(Role.HEIGHT);
        shapeColumns = form.roles().stream().mapToInt(mapping::column).toArray();
        otherColumns = mapping.others();
        sizeGuessed = mapping.guessesImageSize();
        if (imageColumn < 0) {
            enter(FileNames.stem(FileNames.name(table.file())));
        }
    }

    @Override
    public void accept(Row row) {
        rows++;
        if (imageColumn >= 0) {
            String name = row.text(imageColumn);
            if (name.isEmpty() || !name.equals(image)) {
                if (Row.isMissing(name)) {
                    throw table.fault(row, table.name(imageColumn) + " is empty");
                }
                enter(name);
            }
        }
        boolean sized = widthColumn >= 0 && !(row.isMissing(widthColumn) && row.isMissing(heightColumn));
        if (sized) {
            readSize(row);
        }
        String label = row.text(labelColumn);
        boolean empty = Row.isMissing(label) && Arrays.stream(shapeColumns).allMatch(column -> row.isMissing(column));
        int object = empty ? -1 : addObject(row, label, sized);
        emptyRows += empty ? 1 : 0;
        for (int column : otherColumns) {
            String value = table.value(row, column);
            if (value != null && empty) {
                builder.descriptor(scene, table.name(column), value);
            } else if (value != null) {
                builder.attribute(object, table.name(column), sharedValues.computeIfAbsent(value, same -> same));
            }
        }
    }

    private void enter(String name) {
        image = name;
        scene = builder.scene(prefix.isEmpty() ? name : prefix + name);
    }

    private void readSize(Row row) {
        double width = decimals.read(row, widthColumn);
        double height = decimals.read(row, heightColumn);
        if (width < 0 || height < 0) {
            throw table.fault(row, "the image's width or height is negative");
        }
        if (width > 0 && height > 0) {
            sizes.add(prefix + image, width, height, table.file(), row.line());
            builder.size(scene, width, height);
        }
    }

    private int addObject(Row row, String label, boolean sized) {
        readBox(row);
        if (sized && sizeGuessed) {
            checkWithinImage(row);
        }
        if (label.isEmpty()) {
            if (Row.isTotal(image)) {
                throw table.fault(row, table.name(labelColumn) + " is empty; remove the row of totals");
            }
            unlabelled++;
        }
        int object = builder.add(
                scene, builder.label(label.isEmpty() ? Sheet.UNLABELLED : label), rows, box[0], box[1], box[2], box[3]);
        if (idColumn >= 0 && !row.isMissing(idColumn)) {
            builder.textId(object, row.text(idColumn));
        }
        return object;
    }

    private void checkWithinImage(Row row) {
        double width = decimals.read(row, widthColumn);
        double height = decimals.read(row, heightColumn);
        if (width > 0 && height > 0 && (box[0] > width || box[1] > height)) {
            throw table.fault(
                    row,
                    "the point lies beyond the width or height; " + ImageSizes.ADVICE
                            + ", and if they are the image's, --columns width=width");
        }
    }

    private void readBox(Row row) {
        for (int i = 0; i < shapeColumns.length; i++) {
            box[i] = decimals.read(row, shapeColumns[i]);
        }
        for (int low = 0, high = 2; low < 2; low++, high++) {
            double size = box[high];
            switch (form) {
                case CORNERS -> {}
                case CORNER_AND_SIZE -> box[high] += box[low];
                case CENTRE_AND_SIZE -> {
                    box[high] = box[low] + size / 2;
                    box[low] -= size / 2;
                }
                case POINT -> box[high] = box[low];
            }
            if (box[low] > box[high]) {
                throw table.fault(
                        row,
                        cell(row, high) + " is less than " + (form == Mapping.Form.CORNERS ? cell(row, low) : "0"));
            }
        }
    }

    private String cell(Row row, int place) {
        return table.name(shapeColumns[place]) + " " + Faults.quote(row.text(shapeColumns[place]));
    }
}
