package org.juxta.api.rule;

import java.util.Optional;
import java.util.function.Consumer;
import org.juxta.api.InputException;
import org.juxta.api.mine.MiningTask;
import org.juxta.api.pattern.MetaRules;
import org.juxta.api.pattern.Support;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.relation.Radius;

/**
 * Which rules are wanted. Immutable: start from {@link #DEFAULT}, and each {@code with} method gives a changed copy.
 *
 * <pre>{@code
 * RuleQuery.DEFAULT.withModel(Choice.of("egenhofer")).withTop(RuleQuery.ALL)
 * }</pre>
 */
public final class RuleQuery {
    /** The value of {@link #top} that keeps every rule. */
    public static final int ALL = Integer.MAX_VALUE;

    /** The 20 best rules of up to three objects under the default model, at a false discovery rate of 5%. */
    public static final RuleQuery DEFAULT = new RuleQuery();

    private Choice model = Choice.DEFAULT;
    private int top = 20;
    private long seed = 1;
    private double fdr = 0.05;
    private Optional<Support> minSupport = Optional.empty();
    private double minConfidence;
    private int maxSize = 3;
    private Optional<Rule.Kind> kind = Optional.empty();
    private Optional<String> target = Optional.empty();
    private MetaRules metaRules = MetaRules.NONE;
    private Optional<Radius> radius = Optional.empty();
    private boolean shufflesWithinRegions;
    private Optional<String> template = Optional.empty();
    private boolean everyWording;

    private RuleQuery() {}

    private RuleQuery changed(Consumer<RuleQuery> change) {
        RuleQuery copy = new RuleQuery();
        copy.model = model;
        copy.top = top;
        copy.seed = seed;
        copy.fdr = fdr;
        copy.minSupport = minSupport;
        copy.minConfidence = minConfidence;
        copy.maxSize = maxSize;
        copy.kind = kind;
        copy.target = target;
        copy.metaRules = metaRules;
        copy.radius = radius;
        copy.shufflesWithinRegions = shufflesWithinRegions;
        copy.template = template;
        copy.everyWording = everyWording;
        change.accept(copy);
        return copy;
    }

    public RuleQuery withModel(Choice choice) {
        return changed(copy -> copy.model = choice);
    }

    /** Seeks rules about neighbours only. Without it, crowded scenes get a radius that suits their spacing. */
    public RuleQuery withRadius(Radius reach) {
        return changed(copy -> copy.radius = Optional.of(reach));
    }

    /** Shuffles labels only among the objects that lie in the same regions of an image. */
    public RuleQuery withShufflingWithinRegions() {
        return changed(copy -> copy.shufflesWithinRegions = true);
    }

    /** Keeps only so many of the best rules, or {@link #ALL}. */
    public RuleQuery withTop(int count) {
        require(count >= 1, "--top must be at least 1, not " + count);
        return changed(copy -> copy.top = count);
    }

    /** The seed of the redraws. */
    public RuleQuery withSeed(long value) {
        return changed(copy -> copy.seed = value);
    }

    /** The false discovery rate. */
    public RuleQuery withFdr(double rate) {
        require(rate > 0 && rate <= 1, "--fdr must be above 0 and at most 1, not " + rate);
        return changed(copy -> copy.fdr = rate);
    }

    /**
     * The least {@linkplain Measures#count count} or {@linkplain Measures#support support} of a rule. Without it, a
     * count is chosen that suits the collection's size.
     */
    public RuleQuery withMinSupport(Support bound) {
        return changed(copy -> copy.minSupport = Optional.of(bound));
    }

    public RuleQuery withMinConfidence(double share) {
        require(share >= 0 && share <= 1, "--min-confidence must be from 0 to 1, not " + share);
        return changed(copy -> copy.minConfidence = share);
    }

    /** The most objects in a rule, or {@link MiningTask#ANY_SIZE}. */
    public RuleQuery withMaxSize(int size) {
        require(size >= 1, "--max-size must be at least 1, not " + size);
        return changed(copy -> copy.maxSize = size);
    }

    /** Seeks rules of one kind only. */
    public RuleQuery withKind(Rule.Kind only) {
        return changed(copy -> copy.kind = Optional.of(only));
    }

    /** Seeks only the rules that conclude the descriptor with this key. */
    public RuleQuery withTarget(String key) {
        return changed(copy -> copy.target = Optional.of(key));
    }

    public RuleQuery withMetaRules(MetaRules rules) {
        return changed(copy -> copy.metaRules = rules);
    }

    /** Seeks only the rules that fit a query in which {@code *} stands for any word: {@code * within person}. */
    public RuleQuery withTemplate(String text) {
        return changed(copy -> copy.template = Optional.of(text));
    }

    /** Also keeps the significant rules that others explain: mirror images, and other levels of one relation. */
    public RuleQuery withEveryWording() {
        return changed(copy -> copy.everyWording = true);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new InputException(message);
        }
    }

    public Choice model() {
        return model;
    }

    public Optional<Radius> radius() {
        return radius;
    }

    public boolean shufflesWithinRegions() {
        return shufflesWithinRegions;
    }

    public int top() {
        return top;
    }

    public long seed() {
        return seed;
    }

    public double fdr() {
        return fdr;
    }

    public Optional<Support> minSupport() {
        return minSupport;
    }

    public double minConfidence() {
        return minConfidence;
    }

    public int maxSize() {
        return maxSize;
    }

    /** Whether rules of a kind are sought. */
    public boolean wants(Rule.Kind candidate) {
        return kind.orElse(candidate) == candidate;
    }

    public Optional<String> target() {
        return target;
    }

    public MetaRules metaRules() {
        return metaRules;
    }

    public Optional<String> template() {
        return template;
    }

    public boolean keepsEveryWording() {
        return everyWording;
    }
}
