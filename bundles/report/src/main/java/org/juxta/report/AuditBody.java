package org.juxta.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.juxta.api.audit.Audit;
import org.juxta.api.audit.Convention;
import org.juxta.api.audit.Finding;
import org.juxta.api.query.Searcher;
import org.juxta.api.scene.Scene;
import org.juxta.report.Exhibits.Exhibit;
import org.juxta.report.Sketches.Sketch;
import org.juxta.report.Studio.Census;
import org.juxta.report.Studio.Shown;

/** The report of {@code audit}. */
record AuditBody(String kind, Census census, int found, List<ConventionRow> conventions, List<FindingCard> findings) {
    private static final int MOST_FINDINGS = 10_000;

    record ConventionRow(String text, long checked, long broken, Optional<Sketch> sketch, Shown shown) {}

    /** The object in doubt is the exhibit's first mark, unless the whole image is. */
    record FindingCard(String kind, String rule, double score, boolean ofImage, Exhibit exhibit) {}

    static AuditBody of(Audit audit, int top, Studio studio) {
        List<FindingCard> cards = audit.findings().stream()
                .limit(Math.min(top, MOST_FINDINGS))
                .map(finding -> card(audit, finding, studio))
                .toList();
        Searcher searcher = studio.searchers().apply(audit.radius());
        List<ConventionRow> rows = new ArrayList<>();
        for (Convention convention : audit.conventions()) {
            rows.add(new ConventionRow(
                    convention.text(),
                    convention.checked(),
                    convention.broken(),
                    convention
                            .query()
                            .map(query ->
                                    studio.sketches().of(query, audit.radius().isPresent())),
                    convention
                            .query()
                            .map(query ->
                                    studio.show(searcher.cases(query, Studio.sought(rows.size())), audit.radius()))
                            .orElse(Shown.NOTHING)));
        }
        return new AuditBody("audit", studio.census(), audit.findings().size(), rows, cards);
    }

    private static FindingCard card(Audit audit, Finding finding, Studio studio) {
        Scene scene = audit.scenes().scene(finding.scene());
        List<Integer> objects = Stream.concat(finding.object().stream().boxed(), finding.others().stream())
                .toList();
        String subject = finding.object().isEmpty()
                ? ""
                : scene.labelName(objects.get(0)) + " #" + scene.objectId(objects.get(0)) + ": ";
        return new FindingCard(
                finding.kind().name().toLowerCase(Locale.ROOT),
                finding.rule(),
                finding.score(),
                finding.object().isEmpty(),
                studio.exhibits().of(scene, objects, audit.radius(), subject + finding.reason()));
    }
}
