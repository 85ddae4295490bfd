package org.juxta.rules.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.juxta.api.InputException;
import org.juxta.api.compare.CompareQuery;
import org.juxta.api.compare.DifferenceSet;
import org.juxta.api.scene.SceneCollection;
import org.juxta.rules.inquiry.Identifiers;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Site;
import org.juxta.toolkit.descriptor.DescriptorColumn;
import org.juxta.toolkit.descriptor.DescriptorItem;

/**
 * The groups of a comparison and their members. A member is the scenes of one unit in one group, so a patient who was
 * seen before and after a treatment is two members. Immutable.
 */
final class Panel {
    /** Fewer units give no estimate of their spread that a test could rest on. */
    static final int LEAST_UNITS = 3;

    /** The member of a scene that has no value. */
    static final int NONE = -1;

    /** Two groups to set against each other, by number. */
    record Pairing(int group, int reference) {}

    record Member(int group, int unit, String name) {}

    private final List<DifferenceSet.Group> groups = new ArrayList<>();
    private final List<Member> members = new ArrayList<>();
    private final List<Pairing> pairings = new ArrayList<>();
    private final int[] memberOfScene;
    private final int[] imagesOfMember;

    /** @throws InputException if the descriptor makes fewer than two groups, or the reference is none of them */
    Panel(Inquiry inquiry, CompareQuery query) {
        SceneCollection scenes = inquiry.scenes();
        if (scenes.unitKey().equals(Optional.of(query.by()))) {
            throw new InputException("'" + query.by() + "' is the unit, so it cannot make the groups too");
        }
        DescriptorColumn column = DescriptorColumn.of(scenes, query.by());
        List<String> names = column.items().stream().map(DescriptorItem::value).toList();
        if (names.size() < 2) {
            throw new InputException("'" + query.by() + "' has fewer than two values, so there is nothing to compare");
        }
        memberOfScene = new int[scenes.sceneCount()];
        imagesOfMember = new int[scenes.sceneCount()];
        int[] units = new int[names.size()];
        int[] images = new int[names.size()];
        Map<Member, Integer> numbers = new HashMap<>();
        for (Site site : inquiry.sites()) {
            int group = column.itemOf(site.index());
            int number = NONE;
            if (group != DescriptorColumn.MISSING) {
                number = numbers.computeIfAbsent(
                        new Member(group, site.unit(), site.scene().unit()), member -> {
                            members.add(member);
                            units[group]++;
                            return members.size() - 1;
                        });
                images[group]++;
                imagesOfMember[number]++;
            }
            memberOfScene[site.index()] = number;
        }
        inquiry.job()
                .tally(
                        "images left out for lack of a " + query.by(),
                        scenes.sceneCount() - IntStream.of(images).sum());
        IntStream.range(0, units.length)
                .forEach(at -> groups.add(new DifferenceSet.Group(names.get(at), units[at], images[at])));
        pair(query.reference().map(name -> {
            if (!names.contains(name)) {
                throw InputException.unknown("group", name, names);
            }
            return names.indexOf(name);
        }));
    }

    private void pair(Optional<Integer> reference) {
        for (int second = 1; second < groups.size(); second++) {
            for (int first = 0; first < second && isLargeEnough(second); first++) {
                if (isLargeEnough(first)
                        && (reference.isEmpty() || reference.get() == first || reference.get() == second)) {
                    boolean turned =
                            reference.isPresent() ? reference.get() == second : isControl(second) && !isControl(first);
                    pairings.add(turned ? new Pairing(first, second) : new Pairing(second, first));
                }
            }
        }
    }

    private boolean isLargeEnough(int group) {
        return groups.get(group).units() >= LEAST_UNITS;
    }

    private boolean isControl(int group) {
        return Identifiers.namesControls(groups.get(group).name());
    }

    List<DifferenceSet.Group> groups() {
        return groups;
    }

    List<Pairing> pairings() {
        return pairings;
    }

    /** By unit. */
    List<Member> members() {
        return members;
    }

    int memberOf(Site site) {
        return memberOfScene[site.index()];
    }

    int images(int member) {
        return imagesOfMember[member];
    }
}
