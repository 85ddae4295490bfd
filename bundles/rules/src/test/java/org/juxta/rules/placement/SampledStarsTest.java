package org.juxta.rules.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.World;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Inquiry;

class SampledStarsTest {
    private static final int PLANTED = 2_500;

    @Test
    void countsCoverAllImagesThoughFewerAreRedrawn() {
        List<Candidate> stars = stars(PLANTED);
        assertThat(stars).isNotEmpty().allSatisfy(star -> {
            assertThat(star.measures().count()).isEqualTo(PLANTED);
            assertThat(star.measures().covered()).isIn((long) PLANTED, 2L * PLANTED);
        });
        assertThat(highestExpected(stars)).isCloseTo(highestExpected(stars(1_000)), within(0.04));
    }

    private static double highestExpected(List<Candidate> stars) {
        return stars.stream()
                .mapToDouble(star -> star.measures().expected())
                .max()
                .orElseThrow();
    }

    /** The longer rules of so many tables laid one way, and as many laid the other. */
    private static List<Candidate> stars(int tables) {
        SceneCollection scenes = new World(1)
                .scenes(tables, world -> table(world, 100))
                .scenes(tables, world -> table(world, -100))
                .build();
        try (Job job = new Job()) {
            return new StarRules()
                    .test(Inquiry.of(scenes, RuleQuery.DEFAULT, World.JUXTA, job))
                    .candidates();
        }
    }

    private static void table(World world, double side) {
        int x = world.random.nextInt(200, 800);
        int y = world.random.nextInt(200, 800);
        world.add("plate", x, y, 20);
        world.add("fork", x + side, y, 20);
        world.add("glass", x, y + side, 20);
    }
}
