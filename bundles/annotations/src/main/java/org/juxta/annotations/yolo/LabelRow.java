package org.juxta.annotations.yolo;

import java.util.function.IntPredicate;

/** The numbers after the class in one row, and what they can be taken for. */
final class LabelRow {
    /** How far a box may reach beyond the image, or a keypoint beyond its box, and still look like a pose. */
    private static final double SLACK = 0.02;

    private static final double ROUNDING = 0.005;

    final double[] values;

    LabelRow(double[] values) {
        this.values = values;
    }

    /**
     * How many numbers the keypoints take if each has a visibility flag; else 0.
     *
     * @param isPoseLength whether other rows of so many numbers are surely poses
     */
    int flaggedKeypointNumbers(IntPredicate isPoseLength) {
        int keypoints = (values.length - 4) / 3;
        boolean pose = highestFlag() >= 0
                && (isSurelyPose() || (keypoints > 1 && fitsKeypoints(3)) || isPoseLength.test(values.length));
        return pose ? 3 * keypoints : 0;
    }

    /** A polygon on the image's edge can have the flags 0 and 1 too, but none has a 2. */
    boolean isSurelyPose() {
        return highestFlag() == 2;
    }

    /** -1 unless every third number after the box is a visibility flag. */
    private int highestFlag() {
        int highest = -1;
        for (int flag = 6; flag < values.length && (values.length - 4) % 3 < 2; flag += 3) {
            if (values[flag] != 0 && values[flag] != 1 && values[flag] != 2) {
                return -1;
            }
            highest = Math.max(highest, (int) values[flag]);
        }
        return highest;
    }

    /** Whether the row would make as much sense as a box and keypoints as it does as a polygon. */
    boolean couldBePose() {
        return couldBeTracked()
                || (!isOrientedBox() && (fitsKeypoints(2) || ((values.length - 4) % 3 < 2 && fitsKeypoints(3))));
    }

    /** A box, a score and the id of the first track would pass for a triangle. */
    private boolean couldBeTracked() {
        return values.length == 6 && values[5] == 1;
    }

    private boolean isOrientedBox() {
        return values.length / 2 == 4
                && Math.abs(values[0] + values[4] - values[2] - values[6]) < ROUNDING
                && Math.abs(values[1] + values[5] - values[3] - values[7]) < ROUNDING;
    }

    private boolean fitsKeypoints(int step) {
        double halfWidth = values[2] / 2;
        double halfHeight = values[3] / 2;
        int keypoints = (values.length - 4) / step;
        int fitting = 0;
        for (int at = 4; at + step <= values.length; at += step) {
            boolean inBox = Math.abs(values[at] - values[0]) <= halfWidth + SLACK
                    && Math.abs(values[at + 1] - values[1]) <= halfHeight + SLACK;
            fitting += inBox || (values[at] == 0 && values[at + 1] == 0) ? 1 : 0;
        }
        return halfWidth > 0
                && halfHeight > 0
                && Math.abs(values[0] - 0.5) + halfWidth <= 0.5 + SLACK
                && Math.abs(values[1] - 0.5) + halfHeight <= 0.5 + SLACK
                && 4 * fitting >= 3 * keypoints;
    }
}
