package org.juxta.retrieval;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.toolkit.files.FileNames;

/**
 * One file of an index: a table of vectors and their labels, in the order of their tiles. Its blocks are the entries
 * with the size of each column, the totals, the pages of labels, and the columns. Thread-safe.
 */
final class Segment implements AutoCloseable {
    private static final String ENDING = ".tiles";
    private static final int ENTRIES = 0;
    private static final int TOTALS = 1;
    private static final int FIRST_PAGE = 2;
    private static final int PAGE_ROWS = 32;

    private final Reference reference;
    private final BlockFile blocks;

    record Row(Label label, SparseVector vector) {}

    /** How a manifest names a segment. */
    record Reference(long number, int height, BlockFile.Seal seal) {
        void write(DataOutput out) throws IOException {
            out.writeLong(number);
            out.writeInt(height);
            out.writeLong(seal.size());
            out.writeInt(seal.blocks());
            out.writeInt(seal.checksum());
        }

        static Reference read(DataInput in) throws IOException {
            return new Reference(
                    in.readLong(), in.readInt(), new BlockFile.Seal(in.readLong(), in.readInt(), in.readInt()));
        }
    }

    Segment(Path folder, Reference reference) throws IOException {
        this.reference = reference;
        this.blocks = new BlockFile(fileOf(folder, reference.number), reference.seal);
    }

    static Path fileOf(Path folder, long number) {
        return folder.resolve(number + ENDING);
    }

    static Optional<Long> numberOf(Path file) {
        return Optional.of(FileNames.name(file))
                .filter(name -> name.matches("[1-9][0-9]{0,17}\\" + ENDING))
                .map(name -> Long.valueOf(name.replace(ENDING, "")));
    }

    static Reference write(Path folder, long number, List<Row> rows) throws IOException {
        List<Row> sorted = rows.stream()
                .sorted(Comparator.comparing(row -> row.label.tile()))
                .toList();
        List<Label> labels = sorted.stream().map(Row::label).toList();
        Table table = new MemoryTable(sorted.stream().map(Row::vector).toList());
        ByteBuffer entries = BlockFile.allocate(table.entries().length * 2 * Integer.BYTES);
        ByteBuffer totals = BlockFile.allocate(rows.size() * Double.BYTES);
        totals.asDoubleBuffer().put(table.totals());
        List<ByteBuffer> blocks = new ArrayList<>(List.of(entries, totals));
        for (int first = 0; first < rows.size(); first += PAGE_ROWS) {
            List<Label> page = labels.subList(first, Math.min(rows.size(), first + PAGE_ROWS));
            blocks.add(ByteBuffer.wrap(Codec.encode(page, Label::writeAll)));
        }
        for (int place = 0; place < table.entries().length; place++) {
            entries.putInt(table.entries()[place]).putInt(table.column(place).size);
            blocks.add(table.column(place).bytes(rows.size()));
        }
        entries.flip();
        return new Reference(number, rows.size(), BlockFile.write(fileOf(folder, number), blocks));
    }

    Reference reference() {
        return reference;
    }

    Label label(int row) {
        return page(row / PAGE_ROWS).get(row % PAGE_ROWS);
    }

    List<Label> labels() {
        return IntStream.range(0, pages())
                .mapToObj(this::page)
                .flatMap(List::stream)
                .toList();
    }

    List<Row> rows() {
        List<Label> labels = labels();
        List<SparseVector> vectors = table().vectors();
        return IntStream.range(0, labels.size())
                .mapToObj(row -> new Row(labels.get(row), vectors.get(row)))
                .toList();
    }

    /** A view for one thread. */
    Table table() {
        return new StoredTable();
    }

    void checkAll() {
        blocks.checkAll();
    }

    private int pages() {
        return (reference.height + PAGE_ROWS - 1) / PAGE_ROWS;
    }

    private List<Label> page(int page) {
        return Codec.decode(blocks.read(FIRST_PAGE + page).array(), Label::readAll);
    }

    @Override
    public void close() {
        blocks.close();
    }

    private final class StoredTable implements Table {
        private final int[] entries;
        private final int[] sizes;
        private final double[] totals = new double[height()];
        private final Column column = new Column(height());
        private final ByteBuffer buffer = ByteBuffer.allocateDirect(height() * (Float.BYTES + Character.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);

        StoredTable() {
            ByteBuffer listed = blocks.read(ENTRIES);
            entries = new int[listed.remaining() / (2 * Integer.BYTES)];
            sizes = new int[entries.length];
            for (int place = 0; place < entries.length; place++) {
                entries[place] = listed.getInt();
                sizes[place] = listed.getInt();
            }
            blocks.read(TOTALS).asDoubleBuffer().get(totals);
        }

        @Override
        public int height() {
            return reference.height;
        }

        @Override
        public int[] entries() {
            return entries;
        }

        @Override
        public double[] totals() {
            return totals;
        }

        @Override
        public Column column(int place) {
            column.load(blocks.read(FIRST_PAGE + pages() + place, buffer), sizes[place], height());
            return column;
        }
    }
}
