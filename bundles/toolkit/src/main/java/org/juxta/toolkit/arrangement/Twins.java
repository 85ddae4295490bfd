package org.juxta.toolkit.arrangement;

/** Objects that can change places without a change to any relation. */
final class Twins {
    private Twins() {}

    static boolean areTwins(int[][] matrix, int size, int a, int b) {
        if (matrix[a][b] != matrix[b][a]) {
            return false;
        }
        for (int other = 0; other < size; other++) {
            if (other != a && other != b && matrix[a][other] != matrix[b][other]) {
                return false;
            }
        }
        return true;
    }
}
