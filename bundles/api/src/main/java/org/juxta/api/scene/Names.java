package org.juxta.api.scene;

import java.util.ArrayList;
import java.util.List;

/** Numbers strings from 0 in the order of their first mention, without an object for each entry. */
final class Names {
    private final List<String> names;
    /** A name's hash in the high half and its number plus one in the low half, or 0 where the slot is free. */
    private long[] slots;

    Names(int expected) {
        names = new ArrayList<>(expected);
        slots = new long[4 * Integer.highestOneBit(Math.max(8, expected))];
    }

    int number(String name) {
        int hash = name.hashCode();
        int slot = firstSlot(hash);
        for (long entry = slots[slot]; entry != 0; entry = slots[slot]) {
            if ((int) (entry >> 32) == hash && names.get((int) entry - 1).equals(name)) {
                return (int) entry - 1;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        names.add(name);
        slots[slot] = (long) hash << 32 | names.size();
        if (2 * names.size() > slots.length) {
            grow();
        }
        return names.size() - 1;
    }

    List<String> list() {
        return names;
    }

    private int firstSlot(int hash) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = firstSlot((int) (entry >> 32));
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }
}
