/** What {@code plugin new} and {@code plugin check} do. */
@NullMarked
package org.juxta.authoring;

import org.jspecify.annotations.NullMarked;
