package org.juxta.query;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.juxta.api.scene.Scene;
import org.juxta.query.Plan.Absence;
import org.juxta.query.Plan.Link;
import org.juxta.query.Plan.Step;

/** Casts a scene's objects in a query's roles, step by step, and goes back where a clause fails. */
final class ArrangementMatcher implements Matcher {
    private static final int NONE = Plan.NONE;

    final Stage stage;
    private final Plan plan;
    private final int[] cast;

    /** Without a radius a step has the same candidates throughout a scene. */
    private final int[][] everyone;

    private int culprit = NONE;
    private boolean barred;

    ArrangementMatcher(Corpus corpus, Plan plan, boolean byId) {
        this.plan = plan;
        stage = new Stage(corpus, plan.query, byId);
        cast = new int[plan.size];
        everyone = new int[plan.query.objects().size()][];
    }

    @Override
    public boolean match(Scene scene, Predicate<List<Integer>> sink) {
        return enter(scene) && !barred && search(0, sink);
    }

    /** Turns to a scene, and tells whether it has the facts and enough objects of each label. */
    boolean enter(Scene scene) {
        if (!plan.facts.holdIn(scene)) {
            return false;
        }
        stage.enter(scene);
        for (int role = 0; role < plan.size; role++) {
            if (stage.count(role) < plan.needed[role]) {
                return false;
            }
        }
        stage.prepare();
        Arrays.setAll(everyone, stage::all);
        Arrays.fill(cast, NONE);
        barred = !areAbsent(plan.absences);
        return true;
    }

    /** A match in the scene that was entered, with this actor in the plan's pinned role. */
    Optional<List<Integer>> matchWith(int actor) {
        if (barred) {
            return Optional.empty();
        }
        Step first = plan.steps.get(0);
        Arrays.fill(cast, NONE);
        cast[first.role()] = actor;
        culprit = NONE;
        return areAbsent(first.absences()) && search(1, objects -> false)
                ? Optional.of(stage.places(cast))
                : Optional.empty();
    }

    /** The place of an object that a {@code not} clause forbids, if one stood in the way of the last match sought. */
    OptionalInt culprit() {
        return culprit == NONE ? OptionalInt.empty() : OptionalInt.of(stage.place(culprit));
    }

    /** Returns whether the sink has had enough. The cast then stays as it is. */
    private boolean search(int depth, Predicate<List<Integer>> sink) {
        if (depth == plan.size) {
            return !sink.test(stage.places(cast));
        }
        Step step = plan.steps.get(depth);
        int[] candidates = near(centre(), step.role());
        int from = step.twin() == NONE ? 0 : firstAbove(candidates, cast[step.twin()]);
        int to = candidates.length - step.twinsToCome();
        for (int at = from; at < to; at++) {
            if (fits(candidates[at], step)) {
                cast[step.role()] = candidates[at];
                if (areAbsent(step.absences()) && search(depth + 1, sink)) {
                    return true;
                }
                cast[step.role()] = NONE;
            }
        }
        return false;
    }

    private static int firstAbove(int[] actors, int actor) {
        return Math.abs(Arrays.binarySearch(actors, actor) + 1);
    }

    /** An actor of the cast so far that all further ones must be near. */
    private int centre() {
        for (int actor : cast) {
            if (actor != NONE && !stage.isRegion(actor)) {
                return actor;
            }
        }
        return NONE;
    }

    private int[] near(int actor, int role) {
        return actor != NONE && stage.hasRadius() ? stage.around(actor, role) : everyone[role];
    }

    private boolean fits(int actor, Step step) {
        if (!isFree(actor) || !isNearAll(actor)) {
            return false;
        }
        for (Link link : step.links()) {
            if (!link.codes().get(stage.relation(actor, cast[link.other()]))) {
                return false;
            }
        }
        return true;
    }

    private boolean isFree(int actor) {
        stage.tick();
        for (int other : cast) {
            if (other == actor) {
                return false;
            }
        }
        return true;
    }

    private boolean isNearAll(int actor) {
        for (int role = 0; stage.hasRadius() && role < cast.length; role++) {
            if (cast[role] != NONE && !stage.areNear(actor, cast[role])) {
                return false;
            }
        }
        return true;
    }

    private boolean areAbsent(List<Absence> absences) {
        for (Absence absence : absences) {
            if (isPresent(absence)) {
                return false;
            }
        }
        return true;
    }

    private boolean isPresent(Absence absence) {
        if (absence.other() == NONE) {
            return anyFurther(near(centre(), absence.role()), this::isNearAll);
        }
        return absence.other() < plan.size
                ? liesSoTo(absence, cast[absence.other()])
                : anyFurther(everyone[absence.other()], other -> liesSoTo(absence, other));
    }

    private boolean liesSoTo(Absence absence, int other) {
        return anyFurther(
                near(other, absence.role()),
                actor -> actor != other && absence.codes().get(stage.relation(actor, other)));
    }

    private boolean anyFurther(int[] actors, IntPredicate test) {
        for (int actor : actors) {
            if (isFree(actor) && test.test(actor)) {
                culprit = actor;
                return true;
            }
        }
        return false;
    }
}
