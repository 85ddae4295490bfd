package org.juxta.toolkit.near;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.juxta.api.Job;
import org.juxta.api.Progress;
import org.juxta.api.relation.NeighbourScenes;
import org.juxta.api.relation.Neighbours;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;

class NeighboursTest {
    private final Job job = new Job(2, Progress.UNHEARD);

    private Neighbours neighbours(SceneCollection one, double reach) {
        return SpatialIndex.neighbours(one, new Radius(reach), job).neighbours(one.scene(0));
    }

    /** Whole numbers, so that many pairs lie exactly on the radius, at scales whose squares no double holds. */
    @Property(seed = "1", tries = 300)
    void listsEqualWholeNumberArithmetic(@ForAll long seed) {
        Random random = new Random(seed);
        int[][] points = points(random, random.nextInt(60), 1 + random.nextInt(30));
        int reach = random.nextInt(14);
        double scale = Math.scalb(1.0, new int[] {0, -1040, -600, 600, 1000}[random.nextInt(5)]);
        Neighbours near = neighbours(scenes(scale, points), reach * scale);
        for (int a = 0; a < points.length; a++) {
            assertThat(targets(near, a)).isEqualTo(around(points, a, reach));
        }
        assertThat(IntStream.range(0, near.size()).map(near::swept).sorted().toArray())
                .isEqualTo(IntStream.range(0, points.length).toArray());
    }

    @Test
    void aLargeSceneWithFarOutliersIsListedAndSweptOnce() {
        int[][] points = points(new Random(2), 100_000, 2_000);
        points[7] = new int[] {1_000_000_000, -1_000_000_000};
        SceneCollection scenes = scenes(1, new int[0][], points, new int[0][], new int[][] {{0, 0}, {3, 4}});
        NeighbourScenes all = SpatialIndex.neighbours(scenes, new Radius(10), job);
        for (int a = 7; a < points.length; a += 997) {
            assertThat(targets(all.neighbours(scenes.scene(1)), a)).isEqualTo(around(points, a, 10));
        }
        List<long[]> sums = all.sweep("test", job, () -> new long[1], (sum, scene, from, to) -> {
            Neighbours near = all.neighbours(scene);
            for (int place = from; place < to; place++) {
                sum[0] += near.end(near.swept(place)) - near.firstRising(near.swept(place));
            }
        });
        assertThat(sums.stream().mapToLong(sum -> sum[0]).sum()).isEqualTo(all.pairCount());
    }

    @Property(seed = "3", tries = 200)
    void cliquesAreTheSubsetsWhosePairsAreAllNear(@ForAll long seed) {
        Random random = new Random(seed);
        int[][] points = points(random, random.nextInt(10), 6);
        int reach = random.nextInt(6);
        int maxSize = 1 + random.nextInt(6);
        Neighbours near = neighbours(scenes(1, points), reach);
        List<List<Integer>> found = new ArrayList<>();
        Cliques cliques = new Cliques(maxSize, job);
        for (int object = 0; object < points.length; object++) {
            cliques.from(near, object, size -> {
                for (int i = 0; i < size - 1; i++) {
                    assertThat(cliques.link(i, size - 1))
                            .isEqualTo(near.link(cliques.object(i), cliques.object(size - 1)));
                }
                return found.add(
                        IntStream.range(0, size).mapToObj(cliques::object).toList());
            });
        }
        List<List<Integer>> expected = IntStream.range(1, 1 << points.length)
                .mapToObj(set -> IntStream.range(0, points.length)
                        .filter(at -> (set >> at & 1) != 0)
                        .boxed()
                        .toList())
                .filter(group -> group.size() <= maxSize
                        && group.stream().allMatch(a -> group.stream().allMatch(b -> isNear(points, a, b, reach))))
                .toList();
        assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void aRadiusIsAFiniteDistance() {
        for (double bad : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatThrownBy(() -> new Radius(bad)).hasMessageContaining("--radius");
        }
        assertThat(new Radius(Double.MAX_VALUE).spans(1e308, 1e308)).isTrue();
        assertThat(new Radius(0).spans(Double.MIN_VALUE, 0)).isFalse();
        assertThat(new Radius(20)).hasToString("20");
    }

    private static int[][] points(Random random, int count, int side) {
        return IntStream.range(0, count)
                .mapToObj(at -> new int[] {random.nextInt(side) - side / 2, random.nextInt(side) - side / 2})
                .toArray(int[][]::new);
    }

    private static SceneCollection scenes(double scale, int[][]... scenes) {
        SceneBuilder builder = new SceneBuilder();
        for (int at = 0; at < scenes.length; at++) {
            int scene = builder.scene("s" + at);
            int id = 0;
            for (int[] point : scenes[at]) {
                builder.add(scene, builder.label("a"), id++, Box.point(point[0] * scale, point[1] * scale));
            }
        }
        return builder.build();
    }

    private static int[] targets(Neighbours near, int object) {
        return IntStream.range(near.start(object), near.end(object))
                .map(near::target)
                .toArray();
    }

    private static int[] around(int[][] points, int a, int reach) {
        return IntStream.range(0, points.length)
                .filter(b -> b != a && isNear(points, a, b, reach))
                .toArray();
    }

    private static boolean isNear(int[][] points, int a, int b, int reach) {
        long dx = (long) points[a][0] - points[b][0];
        long dy = (long) points[a][1] - points[b][1];
        return dx * dx + dy * dy <= (long) reach * reach;
    }
}
