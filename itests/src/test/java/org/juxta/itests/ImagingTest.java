package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.api.image.Window;

/** The decoders work from inside their bundle, where ImageIO does not see embedded plug-ins. */
class ImagingTest {
    /** Four pixels of lossless JPEG, the first of them 2048, under the fewest attributes. */
    private static final String DICOM = "00".repeat(128) + "4449434d"
            + "0200100055491600" + "312e322e3834302e31303030382e312e322e342e3730"
            + "28001000555302000100" + "28001100555302000400" + "28000001555302001000"
            + "e07f10004f420000ffffffff" + "feff00e000000000" + "feff00e036000000"
            + "ffd8ffc3000b0c0001000401011100ffc40016000003" + "00".repeat(14) + "000102"
            + "ffda00080101000100001c57ffd900" + "feffdde000000000";

    @TempDir
    Path plugins;

    @Test
    void jdkAndEmbeddedDecodersRun(@TempDir Path folder) throws Exception {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 80);
        for (String format : List.of("jpg", "png", "tif")) {
            ImageIO.write(grey, format, folder.resolve("a." + format).toFile());
        }
        Files.write(folder.resolve("scan"), HexFormat.of().parseHex(DICOM));
        assertThat(firstValues(folder, new Job()))
                .isEqualTo(Map.of("a.jpg", 80.0, "a.png", 80.0, "a.tif", 80.0, "scan", 2048.0));
    }

    @Test
    @Tag("data")
    void everyPublicSampleButJpeg2000IsDecoded() throws Exception {
        Job job = new Job();
        assertThat(firstValues(Path.of(System.getProperty("juxta.data"), "formats"), job))
                .hasSize(538);
        assertThat(job.notes()).containsExactly("bad files skipped: 1");
    }

    private Map<String, Double> firstValues(Path folder, Job job) throws Exception {
        try (LiveRuntime runtime = new LiveRuntime(plugins)) {
            return firstValues(runtime.service(Imaging.class), folder, job);
        }
    }

    private static Map<String, Double> firstValues(Imaging imaging, Path folder, Job job) throws IOException {
        ImageSet set = imaging.list(folder, Arguments.NONE.with("skip-bad", true), job);
        Map<String, Double> values = new TreeMap<>();
        for (ImageEntry entry : set.images()) {
            set.read(
                    entry,
                    image -> values.put(
                            entry.id(), image.samples(new Window(0, 0, 1, 1), 0).values()[0]));
        }
        return values;
    }
}
