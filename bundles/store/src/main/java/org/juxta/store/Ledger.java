package org.juxta.store;

import org.juxta.api.Job;
import org.juxta.api.store.Stores;

/** Counts what one addition does, and tells of whatever it replaces or leaves behind. */
final class Ledger {
    private static final int MOST_NAMED = 5;

    private final Job job;
    private long added;
    private long replaced;
    private long unchanged;

    Ledger(Job job) {
        this.job = job;
    }

    void added() {
        added++;
    }

    void unchanged() {
        unchanged++;
    }

    void replaced(String image) {
        if (++replaced <= MOST_NAMED) {
            job.note("replaced " + image + ", which has changed");
        }
    }

    /** Takes the number of the store's images, old and new, that came from the input. */
    Stores.Addition close(Database database, long ofInput) {
        job.tally(
                "images that stay in the store, though the input no longer gives them",
                Math.max(0, ofInput - added - replaced - unchanged));
        return new Stores.Addition(added, replaced, unchanged, database.number("SELECT count(*) FROM images"));
    }
}
