/** What every step shares: the {@link org.juxta.api.Job} that it runs in, and the ways in which it can fail. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
