package org.juxta.toolkit.near;

import java.util.Arrays;
import org.juxta.api.Job;
import org.juxta.api.relation.Neighbours;

/**
 * Walks, depth first, through the groups of objects that are all neighbours of each other. Each group is met once,
 * from its lowest object, with its members in rising order, and after the group of all but its last member. An instance
 * serves one thread for any number of scenes, and checks the job as it goes.
 */
public final class Cliques {
    private static final int GROUPS_BETWEEN_CHECKS = 1 << 12;

    /** Hears of groups, whose members {@link #object} and {@link #link} give during the call. */
    @FunctionalInterface
    public interface Visitor {
        /** Returns whether the larger groups that begin with this one are wanted. */
        boolean visit(int size);
    }

    /** The objects that can be the member at one position, given the members before it. */
    private static final class Choices {
        int[] objects = new int[1];

        /** From the member before. */
        int[] links = new int[1];

        /** Where the same object is among the choices for the position before. */
        int[] before = new int[1];

        int count;
        int chosen;

        void clear(int most) {
            count = 0;
            if (objects.length < most) {
                objects = new int[2 * most];
                links = new int[2 * most];
                before = new int[2 * most];
            }
        }

        void set(int at, int object, int link, int earlier) {
            objects[at] = object;
            links[at] = link;
            before[at] = earlier;
        }
    }

    private final int maxSize;
    private final Job job;
    private Choices[] positions = {new Choices()};
    private int met;

    public Cliques(int maxSize, Job job) {
        this.maxSize = maxSize;
        this.job = job;
    }

    /** Visits the groups whose lowest object is this one, beginning with the object alone. */
    public void from(Neighbours near, int object, Visitor visitor) {
        walk(near, object, true, visitor);
    }

    /** Visits all groups that have this object. It is their first member, and the others rise. */
    public void around(Neighbours near, int object, Visitor visitor) {
        walk(near, object, false, visitor);
    }

    private void walk(Neighbours near, int object, boolean isLowest, Visitor visitor) {
        positions[0].objects[0] = object;
        if (visitor.visit(1) && maxSize > 1) {
            int end = near.end(object);
            int link = isLowest ? near.firstRising(object) : near.start(object);
            Choices next = cleared(1, end - link);
            for (; link < end; link++) {
                next.set(next.count++, near.target(link), link, 0);
            }
            choose(near, 1, visitor);
        }
    }

    /** The member at a position, counted from 0. */
    public int object(int position) {
        Choices choices = positions[position];
        return choices.objects[choices.chosen];
    }

    /** The link from the member at one position to that at a later one. */
    public int link(int earlier, int later) {
        int at = positions[later].chosen;
        for (int position = later; position > earlier + 1; position--) {
            at = positions[position].before[at];
        }
        return positions[earlier + 1].links[at];
    }

    private void choose(Neighbours near, int position, Visitor visitor) {
        Choices choices = positions[position];
        for (int at = 0; at < choices.count; at++) {
            if (++met % GROUPS_BETWEEN_CHECKS == 0) {
                job.check();
            }
            choices.chosen = at;
            if (visitor.visit(position + 1) && position + 1 < maxSize && at + 1 < choices.count) {
                narrow(near, choices, cleared(position + 1, choices.count - at));
                choose(near, position + 1, visitor);
            }
        }
    }

    /** Keeps the later choices that are neighbours of the chosen one. */
    private static void narrow(Neighbours near, Choices choices, Choices next) {
        int member = choices.objects[choices.chosen];
        int at = choices.chosen + 1;
        int link = near.firstRising(member);
        int end = near.end(member);
        int count = 0;
        // Without branches, which would be unpredictable: each choice is written, and only a match is kept.
        while (at < choices.count && link < end) {
            int wanted = choices.objects[at];
            int offered = near.target(link);
            next.set(count, wanted, link, at);
            int wantedIsPast = (wanted - offered - 1) >>> 31;
            int offeredIsPast = (offered - wanted - 1) >>> 31;
            count += wantedIsPast & offeredIsPast;
            at += wantedIsPast;
            link += offeredIsPast;
        }
        next.count = count;
    }

    private Choices cleared(int position, int most) {
        if (position == positions.length) {
            positions = Arrays.copyOf(positions, position + 1);
            positions[position] = new Choices();
        }
        Choices choices = positions[position];
        choices.clear(most);
        return choices;
    }
}
