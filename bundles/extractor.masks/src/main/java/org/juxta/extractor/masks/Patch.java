package org.juxta.extractor.masks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Region;
import org.juxta.api.scene.TileGrid;

/** The pixels of one object in a mask, by their places in the image. */
record Patch(int value, int imageWidth, IntArrayList pixels) {
    /**
     * The patches of a mask, by value and then by first pixel. The values are erased.
     *
     * @param whole whether all pixels of a value are one patch, or only those that touch by a side or a corner
     */
    static List<Patch> allIn(int[] values, int width, boolean whole) {
        List<Patch> patches = new ArrayList<>();
        Map<Integer, Patch> byValue = new HashMap<>();
        for (int seed = 0; seed < values.length; seed++) {
            if (values[seed] != 0) {
                Patch patch = whole ? byValue.get(values[seed]) : null;
                if (patch == null) {
                    patch = new Patch(values[seed], width, new IntArrayList());
                    patches.add(patch);
                    byValue.put(patch.value, patch);
                }
                patch.flood(values, seed);
            }
        }
        patches.sort(Comparator.comparingInt(Patch::value));
        return patches;
    }

    private void flood(int[] values, int seed) {
        int height = values.length / imageWidth;
        int next = pixels.size();
        pixels.add(seed);
        values[seed] = 0;
        while (next < pixels.size()) {
            int pixel = pixels.getInt(next++);
            int x = pixel % imageWidth;
            int y = pixel / imageWidth;
            for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
                for (int column = Math.max(0, x - 1); column <= Math.min(imageWidth - 1, x + 1); column++) {
                    int neighbour = row * imageWidth + column;
                    if (values[neighbour] == value) {
                        values[neighbour] = 0;
                        pixels.add(neighbour);
                    }
                }
            }
        }
    }

    /** The union of the pixels' squares. It is traced within its bounds, so small patches of large masks are cheap. */
    Region region() {
        int left = imageWidth;
        int right = 0;
        int top = pixels.getInt(0) / imageWidth;
        int bottom = top;
        for (int i = 0; i < pixels.size(); i++) {
            left = Math.min(left, pixels.getInt(i) % imageWidth);
            right = Math.max(right, pixels.getInt(i) % imageWidth);
            bottom = Math.max(bottom, pixels.getInt(i) / imageWidth);
        }
        int width = right - left + 1;
        int height = bottom - top + 1;
        BitSet inside = new BitSet();
        for (int i = 0; i < pixels.size(); i++) {
            inside.set((pixels.getInt(i) / imageWidth - top) * width + pixels.getInt(i) % imageWidth - left);
        }
        return new TileGrid(width, height, 1).region(inside).moved(Frame.of(1, 1), new Frame(left, top, 1, 1));
    }
}
