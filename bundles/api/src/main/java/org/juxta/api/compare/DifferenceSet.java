package org.juxta.api.compare;

import java.util.List;
import java.util.Optional;
import org.juxta.api.Usage;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;

/**
 * The answer to a {@link CompareQuery}.
 *
 * @param by the descriptor whose values are the groups
 * @param differences the best first
 * @param found how many there were before the list was cut to its top
 * @param tested over how many tests the false discovery rate was controlled
 * @param model the name of the relation model whose words the patterns use
 * @param radius within which the objects of a pattern lie, whether it was given or chosen
 * @param usages the extensions that took part
 */
public record DifferenceSet(
        SceneCollection scenes,
        String by,
        List<Group> groups,
        List<Difference> differences,
        int found,
        long tested,
        String model,
        Optional<Radius> radius,
        List<Usage> usages) {
    /** A value of the descriptor, and how many units and images have it. */
    public record Group(String name, int units, int images) {}

    public DifferenceSet {
        groups = List.copyOf(groups);
        differences = List.copyOf(differences);
        usages = List.copyOf(usages);
    }

    @Override
    public String toString() {
        return differences.size() + (differences.size() == 1 ? " difference" : " differences") + " by " + by;
    }
}
