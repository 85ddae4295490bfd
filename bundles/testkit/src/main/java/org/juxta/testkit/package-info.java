/**
 * The laws that every extension must keep, with the random scenes and the brute-force miner that they are checked
 * against. It is plain Java, so that tests and {@code plugin check} run the same laws.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.testkit;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
