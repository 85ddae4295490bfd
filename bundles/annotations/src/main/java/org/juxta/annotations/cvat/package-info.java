/** CVAT's own XML, for images and for video. */
@NullMarked
package org.juxta.annotations.cvat;

import org.jspecify.annotations.NullMarked;
