package org.juxta.miner.growth.arrangement;

/**
 * A spelling in a branch. Its occurrences are entries in the rows of its prefix, listed from {@link #start} to {@link
 * #end} of their places, in the order of their units.
 *
 * @param siblings the number of tags in those rows
 */
record Member(Spelling spelling, Rows source, RowIndex index, int siblings) {
    int start() {
        return index.start(spelling.tag);
    }

    int end() {
        return index.end(spelling.tag);
    }

    double work() {
        return index.work(spelling.tag);
    }

    int unitAt(int occurrence) {
        int place = source.places[occurrence];
        return Rows.unit(source.entries[place - Rows.before(source.entries[place]) - 1]);
    }

    /** The first occurrence in this unit or a later one. */
    int firstFrom(int unit) {
        int low = start();
        int high = end();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (unitAt(middle) < unit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
