/** JPEG, PNG, BMP and GIF. */
@NullMarked
package org.juxta.imaging.picture;

import org.jspecify.annotations.NullMarked;
