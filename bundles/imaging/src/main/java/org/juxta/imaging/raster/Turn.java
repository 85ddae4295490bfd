package org.juxta.imaging.raster;

import org.juxta.api.image.Window;

/** One of the eight ways to set a stored image upright: first swap its axes, then mirror them. */
public record Turn(boolean transposes, boolean mirrorsX, boolean mirrorsY) {
    public static final Turn NONE = new Turn(false, false, false);

    /** The turn that an EXIF or TIFF orientation asks for. Cameras write 0 for none. */
    public static Turn ofExif(int orientation) {
        return switch (orientation) {
            case 2 -> new Turn(false, true, false);
            case 3 -> new Turn(false, true, true);
            case 4 -> new Turn(false, false, true);
            case 5 -> new Turn(true, false, false);
            case 6 -> new Turn(true, true, false);
            case 7 -> new Turn(true, true, true);
            case 8 -> new Turn(true, false, true);
            default -> NONE;
        };
    }

    /** Where a window of the upright image, which has this size, lies in the stored one. */
    public Window stored(Window window, int width, int height) {
        int x = mirrorsX ? width - window.endX() : window.x();
        int y = mirrorsY ? height - window.endY() : window.y();
        return transposes
                ? new Window(y, x, window.height(), window.width())
                : new Window(x, y, window.width(), window.height());
    }

    public Plane upright(Plane stored, int storedWidth, int storedHeight) {
        if (!(transposes || mirrorsX || mirrorsY)) {
            return stored;
        }
        int width = transposes ? storedHeight : storedWidth;
        int height = transposes ? storedWidth : storedHeight;
        int stepX = transposes ? storedWidth : 1;
        int stepY = transposes ? 1 : storedWidth;
        int first = (mirrorsX ? (width - 1) * stepX : 0) + (mirrorsY ? (height - 1) * stepY : 0);
        return stored.gather(width, height, first, mirrorsX ? -stepX : stepX, mirrorsY ? -stepY : stepY);
    }
}
