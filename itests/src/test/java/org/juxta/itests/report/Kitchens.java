package org.juxta.itests.report;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** Made-up images with two planted rules. Every tenth cup is off its tray, and the second ward has more spoons. */
final class Kitchens {
    static final String IMAGE_TAG = "<img src=x onerror=window.ran=1>";
    static final String SCRIPT_TAG = "</script><script>window.ran=1</script><!--";
    static final int IMAGES = 60;

    private Kitchens() {}

    /** Writes {@code boxes.csv}, and the folder {@code photos}. The cup and the tray have the hostile labels. */
    static void write(Path folder) throws IOException {
        Random random = new Random(1);
        StringBuilder table = new StringBuilder("image,label,xmin,ymin,xmax,ymax,width,height,patient,ward\n");
        for (int image = 0; image < IMAGES; image++) {
            String name = image + ".png";
            String facts = ",200,150,p" + image / 3 + "," + (image < IMAGES / 2 ? "east" : SCRIPT_TAG) + "\n";
            int x = random.nextInt(150);
            int y = random.nextInt(100);
            table.append(name + "," + SCRIPT_TAG + box(x, y, 50) + facts);
            table.append(name + "," + IMAGE_TAG + box(image % 10 == 0 ? (x + 100) % 180 : x + 15, y + 15, 20) + facts);
            x = random.nextInt(160);
            y = random.nextInt(130);
            table.append(name + ",fork" + box(x, y, 12) + facts);
            table.append(name + ",knife" + box(x + 25, y, 12) + facts);
            for (int spoon = random.nextInt(2) + (image < IMAGES / 2 ? 1 : 5); spoon > 0; spoon--) {
                table.append(name + ",spoon" + box(random.nextInt(190), random.nextInt(140), 6) + facts);
            }
            photograph(folder.resolve("photos").resolve(name), 4 * image);
        }
        Files.writeString(folder.resolve("boxes.csv"), table);
    }

    static void photograph(Path file, int red) throws IOException {
        BufferedImage image = new BufferedImage(200, 150, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(new Color(red, 120, 60));
        pen.fillRect(0, 0, 100 + red / 4, 150);
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
    }

    private static String box(int x, int y, int side) {
        return "," + x + "," + y + "," + (x + side) + "," + (y + side);
    }
}
