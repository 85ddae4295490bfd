/** Images and their pixels, whatever the format of their files. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.image;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
