/** Starts Felix with Juxta's bundles. This is the only code that runs outside a bundle. */
@NullMarked
package org.juxta.runtime;

import org.jspecify.annotations.NullMarked;
