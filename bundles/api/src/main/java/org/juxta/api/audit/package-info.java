/** The check of a collection against its own conventions, or against rules that people wrote. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.audit;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
