package org.juxta.imaging.raster;

import java.util.Arrays;

/**
 * A plane through a body, given by the directions of its stored rows and columns. Axis 0 points to the patient's left,
 * 1 to the back and 2 to the head.
 *
 * <p>Upright is how radiologists look: axial slices have the face up and the patient's left on the right, coronal ones
 * the head up and the patient's left on the right, sagittal ones the head up and the face on the left.
 */
public final class BodyPlane {
    private static final int LEFT = 0;
    private static final int BACK = 1;
    private static final int HEAD = 2;

    private final double[] alongX;
    private final double[] alongY;
    private final double[] normal = new double[3];
    private final int across;

    public BodyPlane(double[] alongX, double[] alongY) {
        this.alongX = alongX;
        this.alongY = alongY;
        Arrays.setAll(
                normal,
                axis -> alongX[(axis + 1) % 3] * alongY[(axis + 2) % 3]
                        - alongX[(axis + 2) % 3] * alongY[(axis + 1) % 3]);
        int largest = HEAD;
        for (int axis : new int[] {BACK, LEFT}) {
            largest = Math.abs(normal[axis]) > Math.abs(normal[largest]) ? axis : largest;
        }
        across = largest;
    }

    public Turn turn() {
        int right = across == LEFT ? BACK : LEFT;
        int down = across == HEAD ? BACK : HEAD;
        boolean transposes = Math.abs(alongY[right] * alongX[down]) > Math.abs(alongX[right] * alongY[down]);
        double rightward = (transposes ? alongY : alongX)[right];
        double downward = (transposes ? alongX : alongY)[down];
        return new Turn(transposes, rightward < 0, down == HEAD ? downward > 0 : downward < 0);
    }

    /** How far a point lies across the plane, growing toward the head, the back or the patient's left. */
    public double position(double[] point) {
        return position(point[0] * normal[0] + point[1] * normal[1] + point[2] * normal[2]);
    }

    /** The same for a distance along the cross product of the two directions. */
    public double position(double distance) {
        // Adding zero makes -0.0 equal to 0.0.
        return distance * Math.signum(normal[across]) + 0.0;
    }
}
