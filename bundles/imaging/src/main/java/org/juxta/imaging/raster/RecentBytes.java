package org.juxta.imaging.raster;

import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the most recently expanded blocks, so that neighbouring windows and slices expand them once. Thread-safe. */
public final class RecentBytes {
    private static final long BUDGET = Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 16);
    /** Threads that work through a list are on two neighbours at once, however large those are. */
    private static final int ALWAYS_KEPT = 2;

    private final Map<Object, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);
    private long held;

    @FunctionalInterface
    public interface Loader {
        byte[] load() throws IOException;
    }

    private static final class Slot {
        private final int size;
        private byte @Nullable [] bytes;
        private @Nullable IOException failure;

        Slot(int size) {
            this.size = size;
        }

        synchronized byte[] get(Loader loader) throws IOException {
            if (failure != null) {
                throw failure;
            }
            try {
                if (bytes == null) {
                    bytes = loader.load();
                }
                return bytes;
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }
    }

    public byte[] get(Object key, int size, Loader loader) throws IOException {
        return slot(key, size).get(loader);
    }

    private synchronized Slot slot(Object key, int size) {
        Slot slot = slots.get(key);
        if (slot == null) {
            slot = new Slot(size);
            slots.put(key, slot);
            held += size;
            Iterator<Slot> oldest = slots.values().iterator();
            while (held > BUDGET && slots.size() > ALWAYS_KEPT) {
                held -= oldest.next().size;
                oldest.remove();
            }
        }
        return slot;
    }
}
