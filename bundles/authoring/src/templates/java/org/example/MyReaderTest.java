package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.read.SceneReader;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneCollection;
import org.juxta.testkit.junit.SceneReaderContract;

/** The base class adds a test for each law of readers, and feeds the reader damaged copies of the samples. */
class MyReaderTest extends SceneReaderContract {
    @Override
    protected SceneReader reader() {
        return new MyReader();
    }

    @Override
    protected List<Path> samples(Path folder) throws IOException {
        return List.of(Files.writeString(folder.resolve("street.boxes"), """
                a.jpg person 10 10 50 120
                a.jpg tie 25 30 35 60.5
                b.jpg car 0 40 200 110
                """));
    }

    @Test
    void readsEachLineAsAnObject(@TempDir Path folder) throws IOException {
        SceneCollection scenes = reader().read(samples(folder).get(0), Arguments.NONE, new Job());

        assertEquals(List.of("car", "person", "tie"), scenes.labels());
        assertEquals(new Box(25, 30, 35, 60.5), scenes.scene(0).bounds(1));
    }
}
