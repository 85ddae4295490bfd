/** What readers, relation models and miners have in common: a name, a description and typed parameters. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.extension;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
