/** The model {@code cover}: topology for outlines that are never exact. */
@NullMarked
package org.juxta.relation.cover;

import org.jspecify.annotations.NullMarked;
