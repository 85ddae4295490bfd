/** The search for rules that hold more often than chance would have it. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.rule;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
