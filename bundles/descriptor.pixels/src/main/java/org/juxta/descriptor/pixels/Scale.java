package org.juxta.descriptor.pixels;

import org.juxta.api.image.Pixels;

/** One level of an image's pyramid, in opponent colours. */
record Scale(Plane brightness, Plane redness, Plane yellowness) {
    static Scale of(Pixels pixels) {
        return new Scale(Plane.brightness(pixels), Plane.mix(pixels, 4, -4, 0), Plane.mix(pixels, 2, 2, -4));
    }

    Scale halved() {
        return new Scale(brightness.halved(), redness.halved(), yellowness.halved());
    }

    Scale smoothed() {
        return new Scale(brightness.smoothed(), redness.smoothed(), yellowness.smoothed());
    }
}
