package org.juxta.engine;

import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.relation.Estimates;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.relation.Vocabulary;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;

/**
 * A model's relator whose faults are reported under its name. Each pair is related in one order only, so a wrong
 * converse would silently make results depend on the order of rows: the first pairs of each relation are turned round.
 */
final class CheckedRelator implements Relator {
    private static final int PAIRS_TURNED = 32;

    private final Registration<RelationModel> model;
    private final Vocabulary vocabulary;
    private final Relator relator;
    private final Job job;
    /** Threads race on these counts, which at worst turns a few more pairs. */
    private final int[] turned;

    CheckedRelator(Registration<RelationModel> model, Arguments arguments, Job job) {
        this.model = model;
        this.job = job;
        vocabulary = model.extension().vocabulary(arguments);
        relator = model.extension().relator(arguments);
        model.extension().remarks(arguments).forEach(job::note);
        turned = new int[vocabulary.size()];
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    @Override
    public int relate(Shape a, Shape b, Frame frame) {
        try {
            return inRange(relator.relate(a, b, frame));
        } catch (Throwable thrown) {
            throw model.blame(thrown, job);
        }
    }

    @Override
    public void relateAll(Scene scene, short[] codes) {
        try {
            relator.relateAll(scene, codes);
        } catch (Throwable thrown) {
            throw model.blame(thrown, job);
        }
        int pair = 0;
        for (int a = 0; a < scene.size(); a++) {
            for (int b = a + 1; b < scene.size(); b++) {
                checked(scene, a, b, inRange(codes[pair++]));
            }
        }
    }

    @Override
    public int relateObjects(Scene scene, int a, int b) {
        try {
            return checked(scene, a, b, inRange(relator.relateObjects(scene, a, b)));
        } catch (Throwable thrown) {
            throw model.blame(thrown, job);
        }
    }

    private int checked(Scene scene, int a, int b, int code) {
        if (turned[code] < PAIRS_TURNED) {
            turned[code]++;
            requireConverse(scene, a, b, code);
        }
        return code;
    }

    @Override
    public int roughStages() {
        return model.call(job, relator::roughStages);
    }

    @Override
    public Estimates estimate(Scene scene, int stage) {
        Estimates estimates = model.call(job, () -> relator.estimate(scene, stage));
        return (a, b) -> {
            try {
                int[] codes = estimates.possible(a, b);
                for (int code : codes) {
                    inRange(code);
                }
                return codes;
            } catch (Throwable thrown) {
                throw model.blame(thrown, job);
            }
        };
    }

    private int inRange(int code) {
        if (code < 0 || code >= turned.length) {
            throw model.fault("gave the code " + code + ", but has " + turned.length + " relations");
        }
        return code;
    }

    private void requireConverse(Scene scene, int a, int b, int code) {
        int back = relate(scene.shape(b), scene.shape(a), scene.frame());
        if (back != vocabulary.converse(code)) {
            throw model.fault("has a wrong converse: in image '" + scene.id() + "', object " + scene.objectId(a)
                    + " is " + vocabulary.name(code) + " object " + scene.objectId(b)
                    + ", but the other way round it says "
                    + vocabulary.name(back) + ", not " + vocabulary.name(vocabulary.converse(code)));
        }
    }
}
