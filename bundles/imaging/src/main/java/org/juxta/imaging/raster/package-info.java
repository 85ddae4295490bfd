/** What the decoders of all formats share. */
@NullMarked
package org.juxta.imaging.raster;

import org.jspecify.annotations.NullMarked;
