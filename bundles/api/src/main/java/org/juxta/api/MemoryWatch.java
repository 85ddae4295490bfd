package org.juxta.api;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Notices that the heap is nearly full while there is still room to stop. Left alone, the JVM would collect garbage for
 * minutes, and then fail in whichever thread comes next. It needs no thread, and looks once after each collection.
 */
final class MemoryWatch {
    /** With garbage. It is above {@link #FULL}, so that each collection forced in vain frees some room. */
    private static final double SUSPECT = 0.85;

    private static final double FULL = 0.8;

    private final List<Runnable> reliefs = new CopyOnWriteArrayList<>();
    private volatile WeakReference<Object> uncollected = new WeakReference<>(new Object());

    void addRelief(Runnable relief) {
        reliefs.add(relief);
    }

    /** Cheap enough for an inner loop. It is true at most once for each collection. */
    boolean isFull() {
        return uncollected.refersTo(null) && look();
    }

    private synchronized boolean look() {
        if (!uncollected.refersTo(null)) {
            return false;
        }
        boolean full = usedShare() > SUSPECT;
        if (full) {
            reliefs.forEach(Runnable::run);
            System.gc();
            full = usedShare() > FULL;
        }
        uncollected = new WeakReference<>(new Object());
        return full;
    }

    private static double usedShare() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }
}
