package org.juxta.testkit.junit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.SceneReader;
import org.juxta.testkit.ReaderLaws;
import org.osgi.annotation.versioning.ConsumerType;

/** Extend this to hold a reader to its {@linkplain ReaderLaws laws}. */
@ConsumerType
public abstract class SceneReaderContract {
    /** The reader to test. */
    protected abstract SceneReader reader();

    /** The arguments to try, under each of which all samples can be read. By default none. */
    protected List<Arguments> arguments() {
        return List.of(Arguments.NONE);
    }

    /**
     * Small, good files or folders of the reader's format. Without any, only the laws about foreign input are tried.
     *
     * @param folder an empty folder to write them to, unless they exist elsewhere
     */
    protected List<Path> samples(Path folder) throws IOException {
        return List.of();
    }

    /** One test for each law. */
    @TestFactory
    public final Stream<DynamicTest> keepsTheLaws(@TempDir Path folder) throws IOException {
        return LawTests.of(ReaderLaws.of(reader(), arguments(), samples(folder)));
    }
}
