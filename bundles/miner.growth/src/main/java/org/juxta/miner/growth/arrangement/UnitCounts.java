package org.juxta.miner.growth.arrangement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Counts, for each slot of a table, the different units that hit it. Hits come in the order of their units. They are
 * queued and entered in loops without branches, so that their cache misses overlap. Not thread-safe.
 */
final class UnitCounts {
    /** What to do with a slot's count. */
    interface Reader {
        /** Returns an array to be filled with the slot's units, or an empty one. */
        int[] read(int slot, int count);
    }

    private static final int QUEUE_LENGTH = 1024;
    private static final long UNIT = -1L << 32;

    private final boolean keepsUnits;
    // The last unit plus one in the high half, and the count in the low half.
    private long[] states = {};
    // Hits: the unit plus one, and the slot.
    private long[] queue = new long[QUEUE_LENGTH];
    private int queued;
    // Each slot's first hit; where units are kept, its first from each unit.
    private long[] log = new long[QUEUE_LENGTH];
    private int logged;

    UnitCounts(boolean keepsUnits) {
        this.keepsUnits = keepsUnits;
    }

    /** A hit is its unit's stamp plus its slot. */
    static long stamp(int unit) {
        return (unit + 1L) << 32;
    }

    void reserve(int slots) {
        if (states.length < slots) {
            states = Arrays.copyOf(states, slots + slots / 2);
        }
    }

    /** Makes room for so many hits at the end of the {@link #queue}, and returns where to write them. */
    int enqueue(int hits) {
        if (queued + hits > queue.length) {
            flush();
            queue = hits > queue.length ? new long[2 * hits] : queue;
        }
        queued += hits;
        return queued - hits;
    }

    long[] queue() {
        return queue;
    }

    /** All ones unless a hit of this stamp has been entered. */
    long awaits(int slot, long stamp) {
        return (states[slot] - stamp) >> 63;
    }

    /** Enters the queued hits. */
    void flush() {
        enter();
        if (logged + queued >= log.length) {
            log = Arrays.copyOf(log, 2 * (logged + queued));
        }
        int end = logged;
        for (int at = 0; at < queued; at++) {
            log[end] = queue[at];
            end += (int) (-queue[at] >>> 63);
        }
        logged = end;
        queued = 0;
    }

    /** Leaves in the queue the hits to log, and 0 for the others. */
    private void enter() {
        long loggedUnits = keepsUnits ? UNIT : 0;
        for (int at = 0; at < queued; at++) {
            long hit = queue[at];
            long stamp = hit & UNIT;
            long state = states[(int) hit];
            states[(int) hit] = (stamp | (int) state) + ((state - stamp) >>> 63);
            queue[at] = hit & ((state - ((stamp & loggedUnits) | 1)) >> 63);
        }
    }

    /** Reads the slots with at least this count, and empties the table. */
    void drain(int least, Reader reader) {
        flush();
        if (keepsUnits) {
            drainWithUnits(least, reader);
        } else {
            for (int at = 0; at < logged; at++) {
                int slot = (int) log[at];
                if ((int) states[slot] >= least) {
                    reader.read(slot, (int) states[slot]);
                }
                states[slot] = 0;
            }
        }
        logged = 0;
    }

    private void drainWithUnits(int least, Reader reader) {
        List<int[]> lists = new ArrayList<>();
        for (int at = 0; at < logged; at++) {
            int slot = (int) log[at];
            int left = (int) states[slot];
            if (states[slot] > 0) {
                int[] units = left >= least ? reader.read(slot, left) : Spelling.NO_UNITS;
                // From here on, the high half says which list is the slot's.
                states[slot] = (long) ~lists.size() << 32 | left;
                lists.add(units);
            }
            int[] units = lists.get(~(int) (states[slot] >> 32));
            if (units.length > 0) {
                units[left - 1] = (int) (log[at] >> 32) - 1;
            }
            states[slot] = left == 1 ? 0 : states[slot] - 1;
        }
    }
}
