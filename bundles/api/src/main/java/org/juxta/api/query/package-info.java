/** Questions about how objects lie, and the objects that answer them. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.query;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
