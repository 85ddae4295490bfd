package org.juxta.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.juxta.api.Job;
import org.juxta.api.compare.CompareQuery;
import org.juxta.api.compare.Difference;
import org.juxta.api.relation.Radius;
import org.juxta.api.rule.Rule;
import org.juxta.api.rule.RuleQuery;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Shape;
import org.juxta.rules.compare.CompareService;

/** Seeded images of cells, patient by patient. Even patients are controls, and odd ones cases. */
public final class Slides {
    public static final int SIDE = 400;
    public static final RuleQuery NEAR =
            RuleQuery.DEFAULT.withRadius(new Radius(15)).withTop(RuleQuery.ALL);
    static final int RUNS = Integer.getInteger("juxta.runs", 3);

    public record Cell(String image, int patient, String label, Shape shape, boolean region) {}

    public final Random random;
    public final List<Cell> cells = new ArrayList<>();
    private String image;
    private int patient;

    public Slides(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    public Slides patients(int count, int images, Consumer<Slides> filler) {
        for (patient = 0; patient < count; patient++) {
            for (int at = 0; at < images; at++) {
                image = patient + "-" + at;
                filler.accept(this);
            }
        }
        return this;
    }

    public boolean isCase() {
        return patient % 2 == 1;
    }

    public int patient() {
        return patient;
    }

    public void add(char label, double x, double y) {
        cells.add(new Cell(image, patient, String.valueOf(label), new Box(x, y, x, y), false));
    }

    public void region(String label, Box box) {
        cells.add(new Cell(image, patient, label, box, true));
    }

    /** So many cells of each letter, anywhere. */
    public Slides scatter(String labels, int each) {
        return groups(labels.length() * each, 0, group -> String.valueOf(labels.charAt(group % labels.length())));
    }

    /** Groups with a cell for each letter, all within a disc. */
    public Slides groups(int count, double reach, String labels) {
        return groups(count, reach, group -> labels);
    }

    public Slides groups(int count, double reach, IntFunction<String> labels) {
        for (int group = 0; group < count; group++) {
            double x = random.nextDouble(SIDE);
            double y = random.nextDouble(SIDE);
            for (char label : labels.apply(group).toCharArray()) {
                double angle = random.nextDouble(2 * Math.PI);
                double distance = reach * Math.sqrt(random.nextDouble());
                add(label, x + distance * Math.cos(angle), y + distance * Math.sin(angle));
            }
        }
        return this;
    }

    /** So many cells drawn from some letters. */
    public String mixed(String labels, int count) {
        return random.ints(count, 0, labels.length())
                .mapToObj(at -> labels.substring(at, at + 1))
                .collect(Collectors.joining());
    }

    /** A lattice whose labels w, x and y attract each other in pairs and in no other way: a Potts model. */
    public void attractInPairs(double strength) {
        int side = 28;
        char[] labels = "wxyzzzz".toCharArray();
        char[][] grid = new char[side + 2][side + 2];
        for (int step = 0; step < 12 * side * side; step++) {
            int row = 1 + step / side % side;
            int column = 1 + step % side;
            double best = Double.NEGATIVE_INFINITY;
            char chosen = 'z';
            for (char label : labels) {
                double energy = -Math.log(-Math.log(random.nextDouble())) - (label == 'z' ? 0 : 1);
                for (int near = 0; near < 9; near++) {
                    char other = grid[row + near / 3 - 1][column + near % 3 - 1];
                    energy +=
                            near != 4 && label != 'z' && other >= 'w' && other != 'z' && other != label ? strength : 0;
                }
                chosen = energy > best ? label : chosen;
                best = Math.max(best, energy);
            }
            grid[row][column] = chosen;
        }
        for (int at = 0; at < side * side; at++) {
            int row = at / side;
            add(grid[1 + row][1 + at % side], 10.0 * row, 10.0 * (at % side));
        }
    }

    public SceneCollection build() {
        SceneBuilder builder = new SceneBuilder();
        for (Cell cell : cells) {
            int scene = builder.scene(cell.image);
            int object = builder.add(scene, builder.label(cell.label), 0, cell.shape);
            if (cell.region) {
                builder.attribute(object, "role", "region");
            }
            builder.descriptor(scene, "source", "p" + cell.patient);
            builder.descriptor(scene, "group", cell.patient % 2 == 1 ? "case" : "control");
        }
        return builder.build().withUnit("source");
    }

    public List<Rule> mine(RuleQuery query) {
        return World.mine(build(), query);
    }

    public static List<Difference> compare(SceneCollection scenes, String by, RuleQuery scope) {
        try (Job job = new Job()) {
            return new CompareService(World.JUXTA)
                    .compare(scenes, new CompareQuery(by, Optional.empty(), scope), job)
                    .differences();
        }
    }

    public List<Difference> compare(RuleQuery scope) {
        return compare(build(), "group", scope);
    }

    public static boolean hasArrangement(List<Difference> differences) {
        return differences.stream().anyMatch(found -> found.kind() == Difference.Kind.ARRANGEMENT);
    }

    /** Asserts that at most 5% of seeded runs have an outcome, give or take two standard errors. */
    public static void rarely(String name, Predicate<Slides> outcome) {
        assertThat(count(name, outcome)).as(name).isLessThanOrEqualTo(allowance());
    }

    public static void nearlyAlways(String name, Predicate<Slides> outcome) {
        assertThat(count(name, outcome)).as(name).isGreaterThanOrEqualTo(RUNS - allowance());
    }

    private static long allowance() {
        return (long) (0.05 * RUNS + 2 * Math.sqrt(0.05 * 0.95 * RUNS));
    }

    private static long count(String name, Predicate<Slides> outcome) {
        long count = IntStream.range(0, RUNS)
                .filter(run -> outcome.test(new Slides(run)))
                .count();
        if (System.getProperty("juxta.runs") != null) {
            System.out.println(name + ": " + count + " of " + RUNS);
        }
        return count;
    }
}
