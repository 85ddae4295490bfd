package org.juxta.query;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import org.juxta.api.audit.Convention;
import org.juxta.api.audit.Finding;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Match;
import org.juxta.api.query.Query;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Scene;
import org.juxta.toolkit.geometry.Boxes;
import org.juxta.toolkit.notation.Prose;

/** Says why an object that breaks a rule is suspect, and how much. */
final class Reasons {
    private static final MathContext DIGITS = new MathContext(3);

    /** The weight of an offence of which nothing more is known. */
    private static final double PLAIN = 0.5;

    private final Corpus corpus;
    private final Query rule;
    private final Clause last;
    private final boolean aboutObjects;

    /** Whether the rule is one clause about the first object, or that object and one such clause. */
    private final boolean simple;

    private final double strength;
    private final String keepers;

    Reasons(Corpus corpus, Query rule, Convention convention) {
        this.corpus = corpus;
        this.rule = rule;
        List<Clause> clauses = rule.clauses();
        last = clauses.get(clauses.size() - 1);
        aboutObjects = Judge.isAboutObjects(rule);
        simple = !rule.bag()
                && (clauses.size() == 1
                        || (clauses.size() == 2 && clauses.get(0).equals(new Clause.Lone(false, 0))));
        long kept = convention.checked() - convention.broken();
        strength = (kept + 1.0) / (convention.checked() + 2);
        keepers = String.format(
                Locale.ROOT, "%,d of %,d%s keep the rule", kept, convention.checked(), aboutObjects ? "" : " images");
    }

    Finding.Kind kind() {
        return aboutObjects || last.negated() || last instanceof Clause.Related
                ? Finding.Kind.PLACEMENT
                : Finding.Kind.MISSING;
    }

    String of(Match offence) {
        Scene scene = corpus.scenes.scene(offence.scene());
        return (aboutObjects ? ofObject(scene, offence.objects()) : ofImage()) + "; " + keepers;
    }

    private String ofImage() {
        if (simple && last instanceof Clause.Lone lone && !lone.negated()) {
            return "the image has no " + other(lone.object());
        }
        if (simple && last instanceof Clause.AtLeast least && !least.negated() && least.count() == 1) {
            return "the image has no " + least.label().orElse("object");
        }
        return rule.hasArrow() ? "the image has the left side, and not the right" : "the image is not so";
    }

    private String ofObject(Scene scene, List<Integer> objects) {
        String other = objects.size() > 1 ? name(scene, objects.get(1)) : "";
        if (simple
                && last instanceof Clause.Related pair
                && pair.a() == 0
                && rule.objects().size() == 2) {
            String lies = Prose.predicate(pair.relation());
            if (pair.negated()) {
                return lies + " " + other;
            }
            double gap = gap(scene, objects);
            return lies + " no " + other(pair.b()) + (gap > 0 ? "; " + other + " is " + rounded(gap) + " away" : "");
        }
        if (simple && last instanceof Clause.Lone lone && !lone.negated()) {
            return "has no " + other(lone.object()) + " within the radius";
        }
        if (objects.size() > 1 && last.negated() && last.objects().stream().anyMatch(role -> role >= rule.size())) {
            return other + " is ruled out";
        }
        return ObjectJudge.isProhibition(rule) ? "no such object may be there" : "nothing lies to it as the rule says";
    }

    private String other(int role) {
        String label = rule.objects().get(role).label();
        return (role > 0 && label.equals(rule.objects().get(0).label()) ? "other " : "") + label;
    }

    static String name(Scene scene, int object) {
        return scene.labelName(object) + " #" + scene.objectId(object);
    }

    private static String rounded(double length) {
        return BigDecimal.valueOf(length).round(DIGITS).stripTrailingZeros().toPlainString();
    }

    /** The gap between the bounds of an anchor and of its nearest partner. */
    private static double gap(Scene scene, List<Integer> objects) {
        double squared =
                objects.size() < 2 ? 0 : Boxes.squaredGap(scene.bounds(objects.get(0)), scene.bounds(objects.get(1)));
        return Double.isFinite(squared) ? Math.sqrt(squared) : 0;
    }

    /** The share that keeps the rule, halved for a near miss and in full for an object far from any partner. */
    double score(Match offence) {
        Scene scene = corpus.scenes.scene(offence.scene());
        double gap = aboutObjects && !last.negated() ? gap(scene, offence.objects()) : 0;
        if (gap == 0) {
            return strength * PLAIN;
        }
        Box box = scene.bounds(offence.objects().get(0));
        return strength * (PLAIN + (1 - PLAIN) * gap / (gap + Math.hypot(box.width(), box.height())));
    }
}
