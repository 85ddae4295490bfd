/** The search for frequent patterns, in users' terms: names, shares and limits. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.pattern;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
