package org.juxta.rules.placement;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Shape;
import org.juxta.rules.inquiry.Group;

/**
 * What might have stood in one scene in place of one label's objects.
 *
 * @param shapes gives the redraws from 0 to {@code count - 1}, scaled to the scene's image
 * @param evidence whether the scene's own objects would be just one more redraw, were placement left to chance
 */
record Redraws(int count, IntFunction<Shape[]> shapes, boolean evidence) {
    /** Each redraw is a whole group of another scene, so that objects which clump keep doing so. */
    static Redraws together(Group own, Partners.Draw partners) {
        Frame image = own.frame();
        List<Group> groups = partners.groups();
        return new Redraws(groups.size(), redraw -> groups.get(redraw).shapes(image), partners.alike());
    }

    /** Each object is drawn anew, and none twice, from those of the scene and its partners. */
    static Redraws singly(Group own, Partners.Draw partners, int count, SplittableRandom random) {
        List<Group> groups = partners.groups();
        return new Redraws(groups.isEmpty() ? 0 : count, redraw -> pick(own, groups, random), partners.alike());
    }

    private static Shape[] pick(Group own, List<Group> others, SplittableRandom random) {
        Frame image = own.frame();
        Shape[] shapes = new Shape[own.size()];
        long[] taken = new long[shapes.length];
        int found = 0;
        while (found < shapes.length) {
            int source = random.nextInt(others.size() + 1);
            Group group = source == others.size() ? own : others.get(source);
            int member = random.nextInt(group.size());
            taken[found] = (long) source << Integer.SIZE | member;
            int first = 0;
            while (taken[first] != taken[found]) {
                first++;
            }
            if (first == found) {
                shapes[found++] = group.shape(member, image);
            }
        }
        return shapes;
    }
}
