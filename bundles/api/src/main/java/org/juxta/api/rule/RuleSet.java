package org.juxta.api.rule;

import java.util.List;
import java.util.Optional;
import org.juxta.api.Usage;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;

/**
 * The answer to a {@link RuleQuery}.
 *
 * @param rules the best first
 * @param found how many rules there were before the list was cut to its top
 * @param tested over how many tests the false discovery rate was controlled
 * @param model the name of the relation model whose words the rules use
 * @param radius within which the objects of a rule lie, whether it was given or chosen
 * @param usages the extensions that took part
 */
public record RuleSet(
        SceneCollection scenes,
        List<Rule> rules,
        int found,
        long tested,
        String model,
        Optional<Radius> radius,
        List<Usage> usages) {
    public RuleSet {
        rules = List.copyOf(rules);
        usages = List.copyOf(usages);
    }

    @Override
    public String toString() {
        return rules.size() + (rules.size() == 1 ? " rule" : " rules") + " under " + model;
    }
}
