package org.juxta.testkit;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.juxta.api.extension.Arguments;

/** A few images, and the arguments of the extension that looks at them. */
record Drawings(Arguments arguments, List<Drawing> drawings) implements Input<Drawings> {
    private static final int MOST_IMAGES = 8;

    static Drawings random(List<Arguments> arguments, Random random) {
        return new Drawings(
                Input.anyOf(arguments, random),
                Stream.generate(() -> Drawing.random(random))
                        .limit(1 + random.nextInt(MOST_IMAGES))
                        .toList());
    }

    @Override
    public Stream<Drawings> smaller() {
        return Stream.concat(Input.shorter(drawings), Input.varied(drawings, Drawing::smaller))
                .filter(fewer -> !fewer.isEmpty())
                .map(fewer -> new Drawings(arguments, fewer));
    }

    @Override
    public String toString() {
        return ExtensionLaws.text(arguments)
                + drawings.stream().map(drawing -> "\n" + drawing).collect(Collectors.joining());
    }
}
