package org.juxta.extractor.locales;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.juxta.extractor.locales.Drawing.BLACK;
import static org.juxta.extractor.locales.Drawing.BLUE;
import static org.juxta.extractor.locales.Drawing.GREEN;
import static org.juxta.extractor.locales.Drawing.RED;
import static org.juxta.extractor.locales.Drawing.WHITE;
import static org.juxta.extractor.locales.Drawing.YELLOW;
import static org.juxta.extractor.locales.Drawing.disc;

import java.awt.Rectangle;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.InputException;
import org.juxta.api.extension.Arguments;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.relation.egenhofer.Egenhofer;

class LocaliserTest {
    private static Patch only(List<Patch> patches, String label) {
        List<Patch> found =
                patches.stream().filter(patch -> patch.label().equals(label)).toList();
        assertThat(found).as("%s among %s", label, labels(patches)).hasSize(1);
        return found.get(0);
    }

    private static List<String> labels(List<Patch> patches) {
        return patches.stream().map(Patch::label).toList();
    }

    private static String relation(List<Patch> patches, String a, String b) {
        Egenhofer model = new Egenhofer();
        int code = model.relator(Arguments.NONE)
                .relate(
                        only(patches, a).envelope(),
                        only(patches, b).envelope(),
                        Frame.of(Drawing.WIDTH, Drawing.HEIGHT));
        return model.vocabulary(Arguments.NONE).name(code);
    }

    @Property(tries = 25, seed = "1")
    void aDiscComesBackWithItsMassCentreAndVariance(@ForAll long seed) {
        Random random = new Random(seed);
        double radius = random.nextDouble(20, 60);
        double x = random.nextDouble(radius, Drawing.WIDTH - radius);
        double y = random.nextDouble(radius, Drawing.HEIGHT - radius);
        List<Patch> patches =
                new Drawing(GREEN, seed).fill(disc(x, y, radius), RED).locales();
        assertThat(labels(patches)).containsExactly("green", "red");
        Moments red = only(patches, "red").moments();
        assertThat(red.mass()).isCloseTo(Math.PI * radius * radius, withinPercentage(1));
        assertThat(red.centreX()).isCloseTo(x, within(0.3));
        assertThat(red.centreY()).isCloseTo(y, within(0.3));
        assertThat(red.variance()).isCloseTo(radius * radius / 2, withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 16, 32})
    void momentsAreMeasuredOverPixelsUpToTheImagesEdge(int tile) {
        Drawing drawing = new Drawing(GREEN, 1).fill(new Rectangle(161, 162, 139, 88), BLUE);
        Arguments arguments = Arguments.NONE.with("tile", tile).with("features", "colour");
        Moments blue = only(drawing.locales(drawing.planes(), arguments, Integer.MAX_VALUE), "blue")
                .moments();
        assertThat(blue.mass()).isEqualTo(139 * 88);
        assertThat(blue.centreX()).isEqualTo(230.5);
        assertThat(blue.centreY()).isEqualTo(206);
        assertThat(blue.variance()).isCloseTo((139 * 139 + 88 * 88 - 2) / 12.0, within(1e-6));
    }

    /** At 4 pixels the strokes are several tiles thick, so only the pyramid can join the white within the letter. */
    @ParameterizedTest
    @ValueSource(ints = {4, 8, 16})
    void theWhiteOfALabelAroundALetterBIsOneLocale(int tile) {
        Drawing label = new Drawing(GREEN, 2).fill(new Rectangle(60, 20, 180, 210), WHITE);
        for (int y : new int[] {90, 158}) {
            label.fill(disc(155, y, 42), BLACK).fill(new Rectangle(105, y - 42, 50, 84), BLACK);
        }
        for (int y : new int[] {90, 158}) {
            label.fill(disc(155, y, 26), WHITE).fill(new Rectangle(121, y - 26, 34, 52), WHITE);
        }
        List<Patch> patches = label.locales(
                label.planes(), Arguments.NONE.with("tile", tile).with("features", "colour"), Integer.MAX_VALUE);
        assertThat(only(patches, "white").moments().mass()
                        + only(patches, "black").moments().mass())
                .isCloseTo(180 * 210, withinPercentage(1));
        assertThat(relation(patches, "black", "white")).isEqualTo("inside");
    }

    @Test
    void twoObjectsOfOneColourStayTwo() {
        Drawing drawing = new Drawing(GREEN, 3).fill(disc(64, 120, 32), RED).fill(disc(144, 120, 32), RED);
        assertThat(labels(drawing.locales())).containsExactly("green", "red", "red");
    }

    @Test
    void nestedAndOverlappingLocalesGetTheirRelations() {
        List<Patch> nested = new Drawing(GREEN, 4)
                .fill(disc(110, 120, 95), BLUE)
                .fill(disc(115, 115, 35), RED)
                .fill(disc(265, 40, 25), YELLOW)
                .locales();
        assertThat(relation(nested, "red", "blue")).isEqualTo("inside");
        assertThat(relation(nested, "yellow", "blue")).isEqualTo("disjoint");
        List<Patch> mingled = new Drawing(GREEN, 5)
                .fill(new Rectangle(32, 32, 144, 112), RED)
                .fill(new Rectangle(112, 80, 144, 128), BLUE)
                .fill(new Rectangle(112, 80, 64, 64), (x, y) -> (x + y) % 2 == 0 ? RED : BLUE)
                .locales();
        assertThat(relation(mingled, "red", "blue")).isEqualTo("overlaps");
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 120})
    void greyLevelsMeanTheSameAtAnyExposure(int level) {
        List<Patch> patches = new Drawing(0, 6)
                .fill(disc(150, 125, 120), level)
                .fill(disc(120, 100, 56), level * 3 / 2)
                .fill(disc(120, 100, 24), 2 * level)
                .grey()
                .locales();
        assertThat(relation(patches, "very-bright", "bright")).isIn("inside", "covered-by");
        assertThat(relation(patches, "bright", "grey")).isEqualTo("inside");
        assertThat(only(patches, "very-bright").moments().centreX()).isCloseTo(120, within(1.0));
    }

    @Test
    void aShapeOnBlackKeepsItsLabelWhateverLiesBesideIt() {
        Drawing grey = new Drawing(0, 6).fill(disc(60, 60, 30), 120);
        Drawing white = new Drawing(0, 6).fill(disc(230, 180, 45), 250);
        Drawing both = new Drawing(0, 6).fill(disc(60, 60, 30), 120).fill(disc(230, 180, 45), 250);
        assertThat(labels(grey.grey().locales())).containsExactlyInAnyOrder("black", "grey");
        assertThat(labels(white.grey().locales())).containsExactlyInAnyOrder("black", "very-bright");
        assertThat(labels(both.grey().locales())).containsExactlyInAnyOrder("black", "grey", "very-bright");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, vertical", "0, 1, horizontal", "1, 1, rising", "1, -1, falling"})
    void stripesAreNamedByTheWayThatTheyRun(int perX, int perY, String way) {
        Drawing drawing = new Drawing(GREEN, 7)
                .fill(
                        new Rectangle(64, 64, 96, 96),
                        (x, y) -> Math.floorMod(perX * x + perY * y, 8) < 4 ? GREEN : 0x105018);
        assertThat(labels(drawing.locales())).containsExactly("green", way + "-stripes");
    }

    @Test
    void aTextureThatFillsALocaleJoinsItsLabel() {
        Random random = new Random(8);
        Drawing drawing = new Drawing(GREEN, 8)
                .fill(new Rectangle(64, 64, 96, 96), (x, y) -> random.nextBoolean() ? 0x000070 : 0x6080FF);
        assertThat(labels(drawing.locales())).containsExactly("green", "blue-rough");
    }

    @Test
    void missingPixelsHaveNoFeature() {
        Drawing drawing = new Drawing(GREEN, 9).fill(new Rectangle(0, 0, Drawing.WIDTH, 100), BLACK);
        drawing.missing.set(0, 100 * Drawing.WIDTH);
        assertThat(drawing.locales())
                .singleElement()
                .matches(patch -> patch.envelope().bounds().equals(new Box(0, 96, 300, 250)));
    }

    @Test
    void stripsAndTheNumberOfGreyBandsChangeNothing() {
        Random random = new Random(10);
        Drawing drawing = new Drawing(90, 10)
                .fill(disc(100, 100, 60), (x, y) -> 100 + random.nextInt(150))
                .fill(disc(230, 180, 40), 150)
                .grey();
        drawing.missing.set(5000, 20_000);
        byte[][] planes = drawing.planes();
        List<Patch> whole = drawing.locales(planes, Arguments.NONE, Integer.MAX_VALUE);
        assertThat(whole).hasSizeGreaterThan(2);
        assertThat(drawing.locales(new byte[][] {planes[0]}, Arguments.NONE, 1)).hasToString(whole.toString());
    }

    @ParameterizedTest
    @CsvSource({
        "000000, black", "808080, grey", "FFFFFF, white", "FF0000, red", "800000, red", "FFA500, orange",
                "8B4513, brown",
        "FFFF00, yellow", "008000, green", "6B8E23, green", "00FFFF, cyan", "0000FF, blue", "000080, blue",
                "87CEFA, blue",
        "800080, purple", "FFC0CB, pink", "FF69B4, pink"
    })
    void coloursHaveTheirEverydayNames(String hex, String name) {
        int colour = Integer.parseInt(hex, 16);
        assertThat(Colour.of(colour >> 16, colour >> 8 & 0xFF, colour & 0xFF).label())
                .isEqualTo(name);
    }

    @Test
    void anUnknownFeatureIsRefused() {
        assertThatThrownBy(() -> Settings.of(Arguments.NONE.with("features", "colour,smell")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("not 'smell'");
    }
}
