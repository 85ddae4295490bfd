package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extract.Extractor;
import org.juxta.api.extract.Found;
import org.juxta.api.image.Rendering;
import org.juxta.api.image.Window;
import org.juxta.api.scene.Box;
import org.juxta.testkit.DrawnImage;
import org.juxta.testkit.junit.ExtractorContract;

/** The base class adds a test for each law of extractors, on random drawn images. */
class MyExtractorTest extends ExtractorContract {
    @Override
    protected Extractor extractor() {
        return new MyExtractor();
    }

    @Test
    void findsTheBrightRectangleAndNotTheDimOne() {
        DrawnImage image = new DrawnImage(40, 30, 1);
        image.fill(new Window(5, 10, 20, 8), 200);
        image.fill(new Window(30, 0, 5, 5), 100);

        assertEquals(
                List.of(new Found("bright", new Box(5, 10, 25, 18))),
                extractor().finder(Arguments.NONE, new Job()).find(image, Rendering.PLAIN));
    }
}
