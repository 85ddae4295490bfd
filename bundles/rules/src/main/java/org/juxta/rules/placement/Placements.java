package org.juxta.rules.placement;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Phrase;
import org.juxta.rules.inquiry.Phrases;
import org.juxta.rules.inquiry.Site;

/** What the families of rules about placement share: the settings worth testing, and their phrases. */
public final class Placements {
    private final Inquiry inquiry;
    private final Map<Integer, Setting> anchors;
    private final List<Phrase> phrases;
    private final Laboratory laboratory;

    public Placements(Inquiry inquiry) {
        this.inquiry = inquiry;
        List<Site> sites = inquiry.sites();
        // A scene's objects lie together in memory, so this is far quicker than making each group's shapes on demand.
        inquiry.job()
                .parallel("making shapes", sites.size(), at -> sites.get(at).makeShapes());
        anchors = Setting.anchors(inquiry.sites());
        phrases = Phrases.of(inquiry.model(), inquiry.scenes().extent(), inquiry.metaRules());
        laboratory = new Laboratory(inquiry, anchors);
    }

    /** Whether an inquiry asks for rules about the placement of so many objects. */
    static boolean areSought(Inquiry inquiry, int objects) {
        return inquiry.query().target().isEmpty() && inquiry.query().maxSize() >= objects && inquiry.hasModel();
    }

    public Inquiry inquiry() {
        return inquiry;
    }

    public List<Phrase> phrases() {
        return phrases;
    }

    public Laboratory laboratory() {
        return laboratory;
    }

    /** The settings of an anchor and one companion that could give a rule, the largest first. */
    public List<Setting> pairs(int leastUnits) {
        return anchors.values().stream()
                .flatMap(anchor -> extensions(anchor, leastUnits).stream())
                .sorted((a, b) -> Integer.compare(b.sites().size(), a.sites().size()))
                .toList();
    }

    /** The extensions that could give a rule. The choice looks at labels only, so it biases no test of placement. */
    public List<Setting> extensions(Setting setting, int leastUnits) {
        long least = Math.min(
                inquiry.minSupport().leastOf(inquiry.objectCount(setting.anchor())),
                inquiry.minSupport().leastOf(inquiry.sites().size()));
        return setting.extensions().stream()
                .filter(longer ->
                        longer.labels().stream().noneMatch(inquiry.metaRules().excludedLabels()::contains))
                .filter(longer -> longer.unitCount() >= leastUnits)
                .filter(longer -> longer.anchorCount() >= least)
                .toList();
    }

    /** The setting of an anchor's label alone. */
    Setting anchor(int label) {
        return Objects.requireNonNull(anchors.get(label));
    }

    /** The units that have a label. */
    int unitCount(int label) {
        return anchor(label).unitCount();
    }
}
