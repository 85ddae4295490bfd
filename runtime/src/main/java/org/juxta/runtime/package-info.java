/** Starts Felix with Juxta's bundles. */
@NullMarked
package org.juxta.runtime;

import org.jspecify.annotations.NullMarked;
