package org.juxta.miner.growth.near;

import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.juxta.toolkit.arrangement.Arrangement;

/** Numbers the canonical forms of one size as threads meet them. Thread-safe. */
final class Candidates {
    /** The number of a form that cannot be frequent. */
    static final int NONE = -1;

    private final Object2IntMap<Arrangement> numbers = new Object2IntOpenHashMap<>();
    private final List<Arrangement> forms = new ArrayList<>();

    synchronized int add(Arrangement form) {
        int number = numbers.putIfAbsent(form, forms.size());
        if (numbers.size() == forms.size()) {
            return number;
        }
        forms.add(form);
        return forms.size() - 1;
    }

    synchronized int find(Arrangement form) {
        return numbers.getOrDefault(form, NONE);
    }

    synchronized Arrangement form(int number) {
        return forms.get(number);
    }

    synchronized int size() {
        return forms.size();
    }
}
