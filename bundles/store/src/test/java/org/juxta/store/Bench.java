package org.juxta.store;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.extract.Extractor;
import org.juxta.api.extract.Finder;
import org.juxta.api.extract.Found;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.TileEnvelope;
import org.juxta.api.scene.TileGrid;
import org.juxta.api.store.Stores;
import org.juxta.engine.Pipeline;
import org.juxta.imaging.ImageFiles;
import org.juxta.testkit.SceneText;
import org.juxta.toolkit.files.FileNames;
import org.sqlite.SQLiteConfig;

/** An engine with a store, a small extractor and a reader of given scenes, in a folder. */
final class Bench {
    static final Parameter<Integer> SIDE =
            Parameter.integer("side", "The side of the box", 1, 9).orElse(2);
    static final Parameter<String> SUFFIX = Parameter.text("suffix", "For the last step");
    static final Parameter<Path> LEGEND = Parameter.file("legend", "Any file");

    final AtomicInteger extracted = new AtomicInteger();
    final Map<Path, SceneCollection> annotations = new HashMap<>();
    final Path folder;
    final Path store;
    final Juxta juxta;
    Runnable whileExtracting = () -> {};
    List<String> notes = List.of();

    Bench(Path folder) {
        this.folder = folder;
        store = folder.resolve("my é?#%20.store");
        StoreReader reader = new StoreReader();
        juxta = Pipeline.of(new ImageFiles(), reader, new Shapes("locales"), new Shapes("other"), new Given());
        reader.juxta = juxta;
    }

    Stores.Addition add(String input) {
        return add(input, Stores.Request.DEFAULT);
    }

    Stores.Addition add(String input, Arguments arguments) {
        return add(input, new Stores.Request(Optional.empty(), Optional.empty(), arguments, false));
    }

    Stores.Addition add(String input, Stores.Request request) {
        try (Job job = new Job(2, Progress.UNHEARD)) {
            Stores.Addition done = new SqliteStores(juxta).add(store, folder.resolve(input), request, job);
            notes = job.notes();
            return done;
        }
    }

    String stored() {
        return read(store, Arguments.NONE);
    }

    String direct(String input) {
        return read(folder.resolve(input), Arguments.NONE);
    }

    String read(Path input, Arguments arguments) {
        try (Job job = new Job()) {
            SceneCollection scenes = juxta.read(input, new Choice(Optional.empty(), arguments), job);
            return SceneText.of(scenes) + "\nunit " + scenes.unitKey().orElse("none");
        }
    }

    /** Writes a grey picture, or a TIFF with a page for each value. Values above 255 make it 16 bits deep. */
    void picture(String name, int... values) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer =
                ImageIO.getImageWritersBySuffix(FileNames.extension(file)).next();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            if (values.length == 1) {
                writer.write(grey(values[0]));
            } else {
                writer.prepareWriteSequence(null);
                for (int value : values) {
                    writer.writeToSequence(new IIOImage(grey(value), null, null), null);
                }
                writer.endWriteSequence();
            }
        }
        Files.write(file, bytes.toByteArray());
    }

    private static BufferedImage grey(int value) {
        BufferedImage image =
                new BufferedImage(12, 8, value > 255 ? BufferedImage.TYPE_USHORT_GRAY : BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(0, 0, 0, value);
        return image;
    }

    void annotate(String name, SceneCollection scenes) throws IOException {
        annotations.put(Files.writeString(folder.resolve(name), "given"), scenes);
    }

    void sql(String statement) throws SQLException {
        try (Connection connection = new SQLiteConfig().createConnection("jdbc:sqlite:" + store.toUri());
                PreparedStatement prepared = connection.prepareStatement(statement)) {
            prepared.execute();
        }
    }

    /** One shape of each kind, the first labelled by the first pixel. Its last step depends on all images. */
    private final class Shapes implements Extractor {
        private final String name;

        Shapes(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public String description() {
            return "Three shapes";
        }

        @Override
        public List<Parameter<?>> parameters() {
            return List.of(SIDE, LEGEND, SUFFIX);
        }

        @Override
        public List<Parameter<?>> finishParameters() {
            return List.of(SUFFIX);
        }

        @Override
        public Finder finder(Arguments arguments, Job job) {
            return (image, rendering) -> {
                extracted.incrementAndGet();
                whileExtracting.run();
                int level = image.pixels(rendering).plane(0)[0] & 0xFF;
                double[][][] parts = {{{0, 0, 6, 0, 6, 6, 0, 0}, {3, 1, 5, 1, 5, 3, 3, 1}}, {{8, 0, 9, 0, 9, 1, 8, 0}}};
                return List.of(
                        new Found("grey-" + level, new Box(0, 0.5, arguments.get(SIDE), 3), Map.of("é", "ü")),
                        new Found("region", new Region(parts)),
                        new Found(
                                "tiles",
                                new TileEnvelope(
                                        new TileGrid(12, 8, 4), BitSet.valueOf(new long[] {0b100011}), 4.25, 3.5)));
            };
        }

        @Override
        public SceneCollection finish(SceneCollection scenes, Arguments arguments, Job job) {
            String[] values = new String[scenes.sceneCount()];
            Arrays.fill(
                    values,
                    values.length + "x" + arguments.get(SIDE)
                            + arguments.find(SUFFIX).orElse(""));
            return scenes.withDescriptor("finished", values);
        }
    }

    private final class Given implements SceneReader {
        @Override
        public String name() {
            return "given";
        }

        @Override
        public String description() {
            return "Scenes that a test gave";
        }

        @Override
        public boolean recognises(Path input) {
            return annotations.containsKey(input);
        }

        @Override
        public SceneCollection read(Path input, Arguments arguments, Job job) {
            return annotations.get(input);
        }
    }
}
