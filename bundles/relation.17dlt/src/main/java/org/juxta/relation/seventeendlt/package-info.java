/** The model {@code 17dlt}: each direction of {@code 9dlt} in two halves. */
@NullMarked
package org.juxta.relation.seventeendlt;

import org.jspecify.annotations.NullMarked;
