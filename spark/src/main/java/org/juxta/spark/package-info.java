/** Runs errands on Apache Spark. It moves bytes, and knows nothing of what the bundles do with them. */
@NullMarked
package org.juxta.spark;

import org.jspecify.annotations.NullMarked;
