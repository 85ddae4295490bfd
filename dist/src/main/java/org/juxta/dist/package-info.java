/** Part of the build: writes the notices that go into the archive. */
@NullMarked
package org.juxta.dist;

import org.jspecify.annotations.NullMarked;
