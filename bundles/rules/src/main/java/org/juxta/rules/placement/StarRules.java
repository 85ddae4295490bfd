package org.juxta.rules.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.juxta.rules.inquiry.Candidate;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.RuleFamily;

/** Rules about an anchor and two or more companions. Those of four objects or more grow from those of one fewer. */
public final class StarRules implements RuleFamily {
    private static final int LEAST_SIZE = 3;

    /** The number of tests grows by some thousand times with each object, and soon leaves nothing significant. */
    private static final int MOST_SIZE = 5;

    private static final double MOST_TESTS = 1e17;

    @Override
    public Tested test(Inquiry inquiry) {
        if (!Placements.areSought(inquiry, LEAST_SIZE)) {
            return Tested.NOTHING;
        }
        if (inquiry.query().maxSize() > MOST_SIZE) {
            inquiry.job().note("rules about placement have at most " + MOST_SIZE + " objects");
        }
        Placements placements = new Placements(inquiry);
        StarWords words = new StarWords(placements);
        StarScreen screen = new StarScreen(
                words,
                IntStream.range(0, words.size())
                        .mapToObj(phrase -> new Star(List.of(phrase)))
                        .toList());
        List<Setting> pairs = placements.pairs(StarScreen.LEAST_WITNESSES);
        Reaches reaches = new Reaches(placements, words);
        List<Walk> walks = inquiry.job()
                .parallel(
                        "testing triples",
                        pairs.size(),
                        () -> new Walk(placements, words, reaches),
                        (walk, index) -> walk.grow(pairs.get(index), screen));
        long triples = walks.stream().mapToLong(walk -> walk.triples).sum();
        return new Tested(
                tests(triples, words.size(), inquiry),
                walks.stream().flatMap(walk -> walk.candidates.stream()).toList());
    }

    /** Counts every star that could have been reached, as an object rule and as an image rule for each arm. */
    private static long tests(long triples, int phrases, Inquiry inquiry) {
        double stars = (double) triples * phrases * phrases;
        double tests = 0;
        for (int size = LEAST_SIZE; size <= mostSize(inquiry); size++) {
            tests += stars * size;
            stars *= (double) inquiry.scenes().labels().size() * phrases;
        }
        return (long) Math.min(tests, MOST_TESTS);
    }

    private static int mostSize(Inquiry inquiry) {
        return Math.min(inquiry.query().maxSize(), MOST_SIZE);
    }

    /** One thread's way through the settings. */
    private static final class Walk {
        private final Placements placements;
        private final StarWords words;
        private final Reaches reaches;
        private final List<Candidate> candidates = new ArrayList<>();
        private long triples;

        Walk(Placements placements, StarWords words, Reaches reaches) {
            this.reaches = reaches;
            this.placements = placements;
            this.words = words;
        }

        void grow(Setting parent, StarScreen screen) {
            int size = parent.labels().size() + 1;
            int room = mostSize(placements.inquiry()) - size;
            for (Setting setting : placements.extensions(parent, StarScreen.LEAST_WITNESSES)) {
                long missing = placements.inquiry().missingLabels(setting.labels());
                if (missing <= room) {
                    triples += size == LEAST_SIZE ? 1 : 0;
                    StarStudy study = new StarStudy(placements, words, reaches, setting, screen);
                    if (missing == 0) {
                        candidates.addAll(study.candidates());
                    }
                    if (room > 0 && !study.stars().isEmpty()) {
                        grow(setting, new StarScreen(words, study.stars()));
                    }
                }
            }
        }
    }
}
