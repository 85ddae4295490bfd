/** The model {@code compass}: eight equal sectors of direction. */
@NullMarked
package org.juxta.relation.compass;

import org.jspecify.annotations.NullMarked;
