/** Images as labelled shapes. All values but the builder are immutable. x grows rightward and y downward. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.scene;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
