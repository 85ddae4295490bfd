package org.juxta.api.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * Pixels as runs within columns, and the outline of their squares. A run has two edges, numbered in order: its top
 * (even), which leads to the right, and its bottom (odd), which leads back. Upright pieces join them into rings.
 */
public final class Mask {
    private final int width;
    private final int height;
    private int[] xs = new int[64];
    private int[] ys = new int[64];
    private int edges;

    public Mask(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public Frame size() {
        return Frame.of(width, height);
    }

    /** Sets the pixels from {@code start} to before {@code end}, counted down the columns. Calls come in rising order. */
    public void fill(long start, long end) {
        for (long at = start; at < end; ) {
            int x = (int) (at / height);
            int top = (int) (at % height);
            int bottom = (int) Math.min(height, top + end - at);
            if (edges > 0 && xs[edges - 1] == x && ys[edges - 1] == top) {
                edges--;
            } else {
                addEdge(x, top);
            }
            addEdge(x, bottom);
            at += bottom - top;
        }
    }

    private void addEdge(int x, int y) {
        if (edges == xs.length) {
            xs = Arrays.copyOf(xs, 2 * edges);
            ys = Arrays.copyOf(ys, 2 * edges);
        }
        xs[edges] = x;
        ys[edges++] = y;
    }

    /** The union of the pixels' squares, with one part for each set that hangs together by sides. */
    public Optional<Region> region() {
        return region(Corner::x, Corner::y);
    }

    /** The region of pixels that were counted along rows, as if those were columns, with its origin at a pixel. */
    public Optional<Region> transposedAt(int left, int top) {
        return region(corner -> left + corner.y(), corner -> top + corner.x());
    }

    /** The region with each corner moved. Corners keep their order along both axes, though the axes may swap. */
    Optional<Region> region(ToIntFunction<Corner> toX, ToIntFunction<Corner> toY) {
        int[] next = successors();
        int[] partOf = new int[edges];
        Arrays.fill(partOf, -1);
        List<List<double[]>> parts = new ArrayList<>();
        for (int first = 0; first < edges; first++) {
            if (partOf[first] < 0) {
                // A ring's first edge is a top if it is an outer one. Else it is a hole, below a top that was seen.
                boolean outer = first % 2 == 0;
                if (outer) {
                    parts.add(new ArrayList<>());
                }
                int part = outer ? parts.size() - 1 : partOf[first - 1];
                for (int edge = first; partOf[edge] < 0; edge = next[edge]) {
                    partOf[edge] = part;
                }
                for (List<Corner> loop : loops(first, next)) {
                    parts.get(part).add(closed(loop, toX, toY));
                }
            }
        }
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of(new Region(parts.stream()
                        .map(rings -> rings.toArray(double[][]::new))
                        .toArray(double[][][]::new)));
    }

    /** The edges that end on one upright grid line pair off from top to bottom: one arrives, and the other leaves. */
    private int[] successors() {
        int[] next = new int[edges];
        int left = 0;
        int right = 0;
        for (int line = 0; left < edges; line++) {
            int waiting = -1;
            while (lies(left, line - 1) || lies(right, line)) {
                boolean fromLeft = !lies(right, line) || (lies(left, line - 1) && rank(left) <= rank(right));
                int edge = fromLeft ? left++ : right++;
                boolean arrives = fromLeft == (edge % 2 == 0);
                if (waiting >= 0) {
                    next[arrives ? edge : waiting] = arrives ? waiting : edge;
                }
                waiting = waiting >= 0 ? -1 : edge;
            }
        }
        return next;
    }

    private boolean lies(int edge, int column) {
        return edge < edges && xs[edge] == column;
    }

    /** A bottom comes before a top of the same height, which keeps pixels apart that share only a corner. */
    private int rank(int edge) {
        return 2 * ys[edge] - edge % 2;
    }

    /** A ring, cut where it touches itself into loops that do not. The loop through the first edge comes first. */
    private List<List<Corner>> loops(int first, int[] next) {
        Deque<List<Corner>> loops = new ArrayDeque<>();
        List<Corner> path = new ArrayList<>();
        Map<Corner, Integer> places = new HashMap<>();
        int edge = first;
        do {
            if (ys[edge] != ys[next[edge]]) {
                int x = xs[edge] + 1 - edge % 2;
                for (Corner corner : List.of(new Corner(x, ys[edge]), new Corner(x, ys[next[edge]]))) {
                    Integer earlier = places.putIfAbsent(corner, path.size());
                    if (earlier != null) {
                        List<Corner> loop = path.subList(earlier, path.size());
                        loops.add(List.copyOf(loop));
                        loop.clear();
                    }
                    path.add(corner);
                }
            }
            edge = next[edge];
        } while (edge != first);
        loops.addFirst(path);
        return List.copyOf(loops);
    }

    record Corner(int x, int y) {}

    private static double[] closed(List<Corner> corners, ToIntFunction<Corner> toX, ToIntFunction<Corner> toY) {
        double[] ring = new double[2 * corners.size() + 2];
        for (int at = 0; at <= corners.size(); at++) {
            Corner corner = corners.get(at % corners.size());
            ring[2 * at] = toX.applyAsInt(corner);
            ring[2 * at + 1] = toY.applyAsInt(corner);
        }
        return ring;
    }
}
