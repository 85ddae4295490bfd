package org.juxta.rules;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What the families of rules about placement share: the settings worth testing, and their phrases. */
final class Placements {
    private final Inquiry inquiry;
    private final Map<Integer, Setting> anchors;
    private final List<Phrase> phrases;
    private final Laboratory laboratory;

    Placements(Inquiry inquiry) {
        this.inquiry = inquiry;
        anchors = Setting.anchors(inquiry.sites());
        phrases = Phrases.of(inquiry.model(), inquiry.scenes().extent(), inquiry.metaRules());
        laboratory = new Laboratory(inquiry, anchors.values());
    }

    /** Whether an inquiry asks for rules about the placement of so many objects. */
    static boolean areSought(Inquiry inquiry, int objects) {
        return inquiry.query().target().isEmpty() && inquiry.query().maxSize() >= objects && inquiry.hasModel();
    }

    Inquiry inquiry() {
        return inquiry;
    }

    List<Phrase> phrases() {
        return phrases;
    }

    Laboratory laboratory() {
        return laboratory;
    }

    /** The settings of an anchor and one companion that could give a rule, the largest first. */
    List<Setting> pairs(int leastUnits) {
        return anchors.values().stream()
                .flatMap(anchor -> extensions(anchor, leastUnits).stream())
                .sorted((a, b) -> Integer.compare(b.sites().size(), a.sites().size()))
                .toList();
    }

    /** The extensions that could give a rule. The choice looks at labels only, so it biases no test of placement. */
    List<Setting> extensions(Setting setting, int leastUnits) {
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
