/** How groups of patients, or two sets of images, differ. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.compare;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
