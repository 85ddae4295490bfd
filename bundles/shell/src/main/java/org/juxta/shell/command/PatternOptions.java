package org.juxta.shell.command;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.PatternQuery.Selection;
import org.juxta.api.pattern.Support;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which patterns are wanted. */
final class PatternOptions {
    @Option(
            names = "--min-support",
            paramLabel = "N",
            split = ",",
            description = "A count, or a share such as 0.02 or 2%% (default: 1%%); one for each --level")
    private List<String> minSupport = new ArrayList<>();

    @Option(names = "--max-support", paramLabel = "N", split = ",", description = "Leave out commoner patterns")
    private List<String> maxSupport = new ArrayList<>();

    @Option(
            names = "--max-size",
            paramLabel = "K",
            description = "The most objects or items, or all (default: 3; all for transaction files)")
    private @Nullable String maxSize;

    @Option(names = "--top", paramLabel = "K", description = "Only the K commonest, or all; K needs no --min-support")
    private String top = Limit.ALL;

    @Option(names = "--closed", description = "Only patterns that no larger one equals in count")
    private boolean closed;

    @Option(names = "--maximal", description = "Only patterns that are part of no larger frequent one")
    private boolean maximal;

    @Option(names = "--bag", description = "Mine bags of labels and of items 'a REL b', not arrangements")
    private boolean bags;

    @Option(names = "--refine", description = "Relate by circles, then shrinking tiles; the result is the same")
    private boolean refines;

    @Option(
            names = "--count",
            paramLabel = "WHAT",
            description =
                    "Support counts images (default), units, occurrences of bags, or the participation of objects")
    private Counting counting = Counting.IMAGES;

    @Option(names = "--with", paramLabel = "KEY", split = ",", description = "Descriptors that patterns may hold")
    private List<String> descriptors = new ArrayList<>();

    @Mixin
    private RadiusOption reach;

    PatternQuery query() {
        PatternQuery query = PatternQuery.DEFAULT
                .withMinSupport(supports("--min-support", minSupport))
                .withMaxSupport(supports("--max-support", maxSupport))
                // Maximal patterns are closed, so asking for both asks for those.
                .withSelection(maximal ? Selection.MAXIMAL : closed ? Selection.CLOSED : Selection.ALL)
                .withBags(bags)
                .withRefinement(refines)
                .withCounting(counting)
                .withDescriptors(MetaRuleOptions.unquoted(descriptors));
        query = reach.radius().map(query::withRadius).orElse(query);
        query = maxSize == null ? query : query.withMaxSize(Limit.parse("--max-size", maxSize));
        return top.equals(Limit.ALL) ? query : query.withTop(Limit.parse("--top", top));
    }

    private static List<Support> supports(String option, List<String> texts) {
        try {
            return texts.stream().map(Support::parse).toList();
        } catch (InputException e) {
            throw new InputException(option + ": " + e.getMessage());
        }
    }
}
