/** The extension point for relation models, which give each ordered pair of objects exactly one relation. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.relation;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
