/** Finds extensions, leases them to jobs, and keeps the plug-in folder running. */
@NullMarked
package org.juxta.engine;

import org.jspecify.annotations.NullMarked;
