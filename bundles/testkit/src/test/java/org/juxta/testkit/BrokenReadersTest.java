package org.juxta.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Parameter;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.Proofs.Fault;
import org.juxta.testkit.junit.SceneReaderContract;

/** A reader of one x on each line, which is lawful, and ways of breaking it. */
class BrokenReadersTest extends SceneReaderContract {
    private static final Parameter<Double> X = Parameter.number("x", "A coordinate", Double.NEGATIVE_INFINITY);

    private static boolean byName(Path input) {
        return input.toString().endsWith(".xs");
    }

    private static double strict(String line, Job job) {
        return X.parse(line);
    }

    private record LineReader(String name, Predicate<Path> claim, BiFunction<String, Job, Double> parser)
            implements SceneReader {
        @Override
        public String description() {
            return "Points on a line";
        }

        @Override
        public boolean recognises(Path input) {
            return claim.test(input);
        }

        @Override
        public SceneCollection read(Path input, Arguments arguments, Job job) throws IOException {
            if (Files.isDirectory(input)) {
                throw InputException.in(input, "a folder");
            }
            SceneBuilder builder = new SceneBuilder();
            for (String line : Files.readAllLines(input, StandardCharsets.ISO_8859_1)) {
                builder.add(builder.scene("only"), builder.label("dot"), 0, Box.point(parser.apply(line, job), 0));
            }
            return builder.build();
        }
    }

    @Override
    protected SceneReader reader() {
        return new LineReader("xs", BrokenReadersTest::byName, BrokenReadersTest::strict);
    }

    @Override
    protected List<Path> samples(Path folder) throws IOException {
        return List.of(Files.writeString(folder.resolve("good.xs"), "1\n22.5\n-3\n"));
    }

    @Test
    void aWholeDataSetIsRefusedAsASample(@TempDir Path folder) throws IOException {
        Path large = Files.write(folder.resolve("large.xs"), new byte[16_000_001]);

        assertThatThrownBy(() -> ReaderLaws.of(reader(), arguments(), List.of(large)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("at most 16 MB");
    }

    @TestFactory
    Stream<DynamicTest> eachLawCatchesItsFault(@TempDir Path folder) throws IOException {
        List<Path> samples = samples(folder);
        Function<SceneReader, List<Law>> laws = reader -> ReaderLaws.of(reader, arguments(), samples);
        SceneReader careless =
                new LineReader("xs", BrokenReadersTest::byName, (line, job) -> (double) Float.parseFloat(line));
        SceneReader boundless = new LineReader(
                "xs",
                BrokenReadersTest::byName,
                (line, job) -> line.equals("1e999") ? Double.POSITIVE_INFINITY : X.parse(line));
        SceneReader throwing =
                new LineReader("xs", input -> input.toFile().list().length > 0, BrokenReadersTest::strict);
        return Proofs.of(
                new Fault(
                        "has a name",
                        laws.apply(new LineReader("", BrokenReadersTest::byName, BrokenReadersTest::strict)),
                        "'' is not"),
                new Fault(
                        "claims no foreign",
                        laws.apply(new LineReader("xs", input -> true, BrokenReadersTest::strict)),
                        "README.md"),
                new Fault("answers foreign", laws.apply(careless), "NumberFormatException", ", 1 bytes"),
                new Fault("answers foreign", laws.apply(throwing), "NullPointerException", ", 0 bytes"),
                new Fault(
                        "recognises and reads",
                        laws.apply(new LineReader("xs", input -> false, BrokenReadersTest::strict)),
                        "does not recognise"),
                new Fault("answers damaged", laws.apply(careless), "NumberFormatException", "good.xs, 1 bytes"),
                new Fault("answers damaged", laws.apply(boundless), "not finite", "good.xs, 5 bytes"),
                new Fault(
                        "reads the same",
                        laws.apply(
                                new LineReader("xs", BrokenReadersTest::byName, (line, job) -> (double) job.threads())),
                        "and on four"));
    }
}
