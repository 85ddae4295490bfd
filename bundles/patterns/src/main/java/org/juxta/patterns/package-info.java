/**
 * The search for frequent patterns, between the pipeline and the miners. A {@code Space} turns a query into miners'
 * tasks, a {@code Harvest} puts what they find in order, and a {@code Level} selects from it.
 */
@NullMarked
package org.juxta.patterns;

import org.jspecify.annotations.NullMarked;
