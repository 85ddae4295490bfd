/** GeoJSON, from QuPath and from maps. */
@NullMarked
package org.juxta.annotations.geojson;

import org.jspecify.annotations.NullMarked;
