package org.juxta.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.image.Window;

/** The recipe for an image, which can be shown and shrunk. */
record Drawing(int width, int height, int bands, List<Stroke> strokes) implements Input<Drawing> {
    private static final List<Integer> SIDES = List.of(1, 2, 17, 33, 48, 64, 64, 70);
    private static final List<Integer> LEVELS = List.of(0, 1, 40, 128, 200, 255, 255);
    private static final int MOST_STROKES = 6;

    record Stroke(Window window, List<Integer> levels) {}

    static Drawing random(Random random) {
        int width = Input.anyOf(SIDES, random);
        int height = Input.anyOf(SIDES, random);
        int bands = random.nextBoolean() ? 1 : 3;
        List<Stroke> strokes = new ArrayList<>();
        for (int left = random.nextInt(MOST_STROKES + 1); left > 0; left--) {
            int x = random.nextBoolean() ? 0 : random.nextInt(width);
            int y = random.nextBoolean() ? 0 : random.nextInt(height);
            strokes.add(new Stroke(
                    new Window(x, y, 1 + random.nextInt(width), 1 + random.nextInt(height)),
                    Stream.generate(() -> Input.anyOf(LEVELS, random))
                            .limit(bands)
                            .toList()));
        }
        return new Drawing(width, height, bands, strokes);
    }

    DrawnImage image() {
        DrawnImage image = new DrawnImage(width, height, bands);
        strokes.forEach(stroke -> image.fill(
                stroke.window,
                stroke.levels.stream().mapToInt(Integer::intValue).toArray()));
        return image;
    }

    @Override
    public Stream<Drawing> smaller() {
        return Stream.concat(
                Input.shorter(strokes).map(fewer -> new Drawing(width, height, bands, fewer)),
                Stream.of(
                                new Drawing(width / 2, height, bands, strokes),
                                new Drawing(width, height / 2, bands, strokes))
                        .filter(half -> half.width > 0 && half.height > 0));
    }

    @Override
    public String toString() {
        return (bands == 1 ? "grey" : "colour") + " image, " + width + " by " + height + ", black"
                + strokes.stream()
                        .map(stroke -> "\n  " + stroke.levels + " in " + stroke.window)
                        .collect(Collectors.joining());
    }
}
