/** Plug-in jars: installing, removing and trying them. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.plugin;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
