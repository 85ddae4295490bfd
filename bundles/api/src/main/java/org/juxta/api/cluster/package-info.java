/** Work that is spread over the machines of a cluster, each of which runs the same bundles. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.cluster;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
