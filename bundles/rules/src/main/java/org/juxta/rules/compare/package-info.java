/** Differences between groups, in which each unit gives one value. */
@NullMarked
package org.juxta.rules.compare;

import org.jspecify.annotations.NullMarked;
