/** The extension point for turning pixels into objects. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.extract;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
