/** The descriptors of a collection as items that patterns and rules can hold. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.descriptor;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
