/** Image descriptors that are computed from pixels alone, with no trained network and no class labels. */
@NullMarked
package org.juxta.descriptor.pixels;

import org.jspecify.annotations.NullMarked;
