package org.juxta.api.scene;

/** An upright rectangle. Without width or height it is a line, and without both a point. */
public record Box(double minX, double minY, double maxX, double maxY) implements Shape {
    public static Box point(double x, double y) {
        return new Box(x, y, x, y);
    }

    public double width() {
        return maxX - minX;
    }

    public double height() {
        return maxY - minY;
    }

    @Override
    public Box bounds() {
        return this;
    }

    static double middle(double low, double high) {
        return (low + high) / 2;
    }

    @Override
    public double centreX() {
        return middle(minX, maxX);
    }

    @Override
    public double centreY() {
        return middle(minY, maxY);
    }

    @Override
    public double area() {
        return width() * height();
    }

    @Override
    public Box moved(Frame from, Frame to) {
        return from.equals(to)
                ? this
                : new Box(from.moveX(minX, to), from.moveY(minY, to), from.moveX(maxX, to), from.moveY(maxY, to));
    }
}
