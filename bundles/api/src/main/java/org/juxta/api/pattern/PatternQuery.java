package org.juxta.api.pattern;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.juxta.api.InputException;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;

/**
 * Which patterns are wanted. Immutable: start from {@link #DEFAULT}, and each {@code with} method gives a changed copy.
 *
 * <pre>{@code
 * PatternQuery.DEFAULT.withModel(Choice.of("9dlt")).withMinSupport(List.of(Support.parse("2%")))
 * }</pre>
 */
public final class PatternQuery {
    /** The arrangements in at least 1% of the images, by the default model and miner. */
    public static final PatternQuery DEFAULT = new PatternQuery();

    /** The parameter of a model that chooses a concept level. */
    public static final String LEVEL = "level";

    /** What a pattern's support counts. */
    public enum Counting {
        IMAGES,
        UNITS,
        /** How often a bag fits into each scene without overlap, summed over the scenes. */
        OCCURRENCES,

        /** The smallest share of a label's objects that can take one of the arrangement's positions. */
        PARTICIPATION
    }

    /** Which of the frequent patterns within the size limit are kept. */
    public enum Selection {
        ALL,
        /** Those that no larger pattern equals in count. */
        CLOSED,
        /** Those that are part of no larger frequent pattern. */
        MAXIMAL
    }

    private Choice model = Choice.DEFAULT;
    private Choice miner = Choice.DEFAULT;
    private Optional<Radius> radius = Optional.empty();
    private boolean bags;
    private boolean refines;
    private Counting counting = Counting.IMAGES;
    private Selection selection = Selection.ALL;
    private List<Support> minSupport = List.of();
    private List<Support> maxSupport = List.of();
    private OptionalInt maxSize = OptionalInt.empty();
    private OptionalInt top = OptionalInt.empty();
    private List<String> descriptors = List.of();
    private MetaRules metaRules = MetaRules.NONE;

    private PatternQuery() {}

    private PatternQuery changed(Consumer<PatternQuery> change) {
        PatternQuery copy = new PatternQuery();
        copy.model = model;
        copy.miner = miner;
        copy.radius = radius;
        copy.bags = bags;
        copy.refines = refines;
        copy.counting = counting;
        copy.selection = selection;
        copy.minSupport = minSupport;
        copy.maxSupport = maxSupport;
        copy.maxSize = maxSize;
        copy.top = top;
        copy.descriptors = descriptors;
        copy.metaRules = metaRules;
        change.accept(copy);
        return copy;
    }

    /** The model. Its argument {@code level} may list several, {@code 1,2,3}, and then each is searched. */
    public PatternQuery withModel(Choice choice) {
        return changed(copy -> copy.model = choice);
    }

    public PatternQuery withMiner(Choice choice) {
        return changed(copy -> copy.miner = choice);
    }

    /** Keeps to the objects, or in a bag the pairs, whose centres are all within a radius of each other. */
    public PatternQuery withRadius(Radius reach) {
        return changed(copy -> copy.radius = Optional.of(reach));
    }

    /** Whether each scene becomes a bag of its labels and of one item {@code a REL b} for each pair. */
    public PatternQuery withBags(boolean wanted) {
        return changed(copy -> copy.bags = wanted);
    }

    /** Whether pairs are related from rough to fine, and only while they can be frequent. The patterns are the same. */
    public PatternQuery withRefinement(boolean wanted) {
        return changed(copy -> copy.refines = wanted);
    }

    public PatternQuery withCounting(Counting what) {
        return changed(copy -> copy.counting = what);
    }

    public PatternQuery withSelection(Selection which) {
        return changed(copy -> copy.selection = which);
    }

    /** One bound for all levels, or one for each. Without any it is 1%, or what {@link #withTop} needs. */
    public PatternQuery withMinSupport(List<Support> bounds) {
        return changed(copy -> copy.minSupport = List.copyOf(bounds));
    }

    /** One bound for all levels, or one for each. Commoner patterns are dropped from the output, last of all. */
    public PatternQuery withMaxSupport(List<Support> bounds) {
        return changed(copy -> copy.maxSupport = List.copyOf(bounds));
    }

    /**
     * The most objects in an arrangement or items in a bag, or {@link MiningTask#ANY_SIZE}. Without it there is no
     * limit where objects have no shapes, as in a transaction file, and else the limit is 3.
     */
    public PatternQuery withMaxSize(int size) {
        return changed(copy -> copy.maxSize = positive("--max-size", size));
    }

    /** Keeps only so many of the commonest patterns; ties go by text. */
    public PatternQuery withTop(int count) {
        return changed(copy -> copy.top = positive("--top", count));
    }

    /** The keys of the descriptors that patterns may hold. */
    public PatternQuery withDescriptors(List<String> keys) {
        return changed(
                copy -> copy.descriptors = keys.stream().distinct().sorted().toList());
    }

    public PatternQuery withMetaRules(MetaRules rules) {
        return changed(copy -> copy.metaRules = rules);
    }

    private static OptionalInt positive(String option, int value) {
        if (value < 1) {
            throw new InputException(option + " must be at least 1, not " + value);
        }
        return OptionalInt.of(value);
    }

    public Choice model() {
        return model;
    }

    /** The values that the model's argument {@link #LEVEL} lists; none if it is not given. */
    public List<String> levels() {
        String given = model.arguments().values().get(LEVEL);
        return given == null ? List.of() : List.of(given.split(",", -1));
    }

    public Choice miner() {
        return miner;
    }

    public Optional<Radius> radius() {
        return radius;
    }

    public boolean bags() {
        return bags;
    }

    public boolean refines() {
        return refines;
    }

    public Counting counting() {
        return counting;
    }

    public Selection selection() {
        return selection;
    }

    public List<Support> minSupport() {
        return minSupport;
    }

    public List<Support> maxSupport() {
        return maxSupport;
    }

    public OptionalInt maxSize() {
        return maxSize;
    }

    public OptionalInt top() {
        return top;
    }

    public List<String> descriptors() {
        return descriptors;
    }

    public MetaRules metaRules() {
        return metaRules;
    }
}
