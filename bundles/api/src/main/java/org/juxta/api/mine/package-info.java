/** The extension point for miners, which see numbers only: labels, relation codes and items. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.mine;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
