/** Objects within a radius of each other: the spatial index that finds the pairs, and the larger groups. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.near;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
