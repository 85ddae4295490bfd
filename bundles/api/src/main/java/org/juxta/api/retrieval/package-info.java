/** Finding similar images: indexes of vectors, their hits, and how well descriptors do. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.api.retrieval;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
