/** Loads Spark when a command asks for it, and reads collections on its executors. */
@NullMarked
package org.juxta.cluster;

import org.jspecify.annotations.NullMarked;
