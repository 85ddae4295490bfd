package org.example;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Rendering;
import org.juxta.api.image.Window;
import org.juxta.testkit.DrawnImage;
import org.juxta.testkit.junit.ImageDescriptorContract;

/** The base class adds a test for each law of image descriptors, on random drawn images. */
class MyDescriptorTest extends ImageDescriptorContract {
    @Override
    protected ImageDescriptor descriptor() {
        return new MyDescriptor();
    }

    @Test
    void aQuarterOfTheImageIsBright() {
        DrawnImage image = new DrawnImage(40, 30, 1);
        image.fill(new Window(0, 0, 20, 15), 200);

        assertArrayEquals(
                new float[] {0.75f, 0, 0, 0.25f},
                descriptor().describer(Arguments.NONE).describe(image.pixels(Rendering.PLAIN)));
    }
}
