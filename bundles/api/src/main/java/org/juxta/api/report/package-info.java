/** Results as pages that show the pictures behind the numbers. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.report;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
