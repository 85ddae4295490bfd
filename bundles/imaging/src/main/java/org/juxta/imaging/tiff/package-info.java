/** TIFF, BigTIFF and GeoTIFF. Libraries parse the tags and expand the blocks, but the samples are put together here, because ImageIO's readers treat them as colours and lose signed, floating and extra bands. */
@NullMarked
package org.juxta.imaging.tiff;

import org.jspecify.annotations.NullMarked;
