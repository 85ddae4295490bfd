/** Finding input files, and dealing with bad ones. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.files;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
