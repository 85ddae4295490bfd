package org.juxta.api.scene;

import java.util.BitSet;

/** Tiles as rows of bits within their bounds. Words start at multiples of 64 columns, so two sets need no shifting. */
final class TileRows {
    interface Visitor {
        void visit(int column, int row);
    }

    final int left;
    final int top;
    /** The first column past the bounds. */
    final int right;
    /** The first row past the bounds. */
    final int bottom;

    final int count;
    private final int firstWord;
    private final int endWord;
    private final long[] words;

    private TileRows(int left, int top, int right, int bottom, long[] words) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        this.words = words;
        firstWord = left >> 6;
        endWord = (right + 63) >> 6;
        int sum = 0;
        for (long word : words) {
            sum += Long.bitCount(word);
        }
        count = sum;
    }

    static TileRows of(TileGrid grid, BitSet tiles) {
        int columns = grid.columns();
        if (tiles.isEmpty() || tiles.length() > (long) columns * grid.rows()) {
            throw new IllegalArgumentException("an envelope needs tiles, all of them on " + grid);
        }
        int top = tiles.nextSetBit(0) / columns;
        int bottom = (tiles.length() - 1) / columns + 1;
        int left = columns;
        int right = 0;
        for (int first = tiles.nextSetBit(0); first >= 0; ) {
            int start = first - first % columns;
            left = Math.min(left, first - start);
            right = Math.max(right, tiles.previousSetBit(start + columns - 1) - start + 1);
            first = tiles.nextSetBit(start + columns);
        }
        int stride = ((right + 63) >> 6) - (left >> 6);
        long[] words = new long[stride * (bottom - top)];
        for (int row = top, tile = tiles.nextSetBit(0); tile >= 0; row++) {
            int start = row * columns;
            for (; tile >= 0 && tile < start + columns; tile = tiles.nextSetBit(tile + 1)) {
                words[(row - top) * stride + ((tile - start) >> 6) - (left >> 6)] |= 1L << ((tile - start) & 63);
            }
        }
        return new TileRows(left, top, right, bottom, words);
    }

    private int index(int word, int row) {
        return (row - top) * (endWord - firstWord) + word - firstWord;
    }

    private long word(int word, int row) {
        return word < firstWord || word >= endWord || row < top || row >= bottom ? 0 : words[index(word, row)];
    }

    boolean has(int column, int row) {
        return (word(column >> 6, row) >>> (column & 63) & 1) != 0;
    }

    void forEach(Visitor visitor) {
        for (int row = top; row < bottom; row++) {
            for (int word = firstWord; word < endWord; word++) {
                for (long bits = words[index(word, row)]; bits != 0; bits &= bits - 1) {
                    visitor.visit(64 * word + Long.numberOfTrailingZeros(bits), row);
                }
            }
        }
    }

    /** The tiles whose eight neighbours all belong, within the same bounds. */
    TileRows interior() {
        long[] kept = new long[words.length];
        for (int row = top; row < bottom; row++) {
            for (int word = firstWord; word < endWord; word++) {
                kept[index(word, row)] = flanked(word, row - 1) & flanked(word, row) & flanked(word, row + 1);
            }
        }
        return new TileRows(left, top, right, bottom, kept);
    }

    private long flanked(int word, int row) {
        long bits = word(word, row);
        return bits & (bits << 1 | word(word - 1, row) >>> 63) & (bits >>> 1 | word(word + 1, row) << 63);
    }

    boolean touches(TileRows other) {
        for (int row = Math.max(top, other.top - 1); row < Math.min(bottom, other.bottom + 1); row++) {
            for (int word = firstWord; word < endWord; word++) {
                long around = other.spread(word, row - 1) | other.spread(word, row) | other.spread(word, row + 1);
                if ((words[index(word, row)] & around) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private long spread(int word, int row) {
        long bits = word(word, row);
        return bits | bits << 1 | word(word - 1, row) >>> 63 | bits >>> 1 | word(word + 1, row) << 63;
    }

    int shared(TileRows other) {
        return shared(other, Math.max(top, other.top), Math.min(bottom, other.bottom));
    }

    private int shared(TileRows other, int fromRow, int toRow) {
        int sum = 0;
        for (int word = Math.max(firstWord, other.firstWord); word < Math.min(endWord, other.endWord); word++) {
            for (int row = fromRow; row < toRow; row++) {
                sum += Long.bitCount(words[index(word, row)] & other.words[other.index(word, row)]);
            }
        }
        return sum;
    }

    /** The pixels in the shared tiles: whole tiles, less what the image's edges cut off. */
    long sharedArea(TileRows other, TileGrid grid) {
        long tile = grid.tile();
        long area = shared(other) * tile * tile;
        int rows = grid.rows();
        if (Math.min(bottom, other.bottom) == rows) {
            area -= shared(other, rows - 1, rows) * tile * (rows * tile - grid.height());
        }
        int columns = grid.columns();
        long cut = columns * tile - grid.width();
        if (cut > 0 && Math.min(right, other.right) == columns) {
            for (int row = top; row < bottom; row++) {
                if (has(columns - 1, row) && other.has(columns - 1, row)) {
                    area -= cut * (grid.y(row + 1) - grid.y(row));
                }
            }
        }
        return area;
    }
}
