/**
 * One JUnit 5 base class for each kind of extension. Each law becomes a test. The system property {@code juxta.seed}
 * picks other random input.
 */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.testkit.junit;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
