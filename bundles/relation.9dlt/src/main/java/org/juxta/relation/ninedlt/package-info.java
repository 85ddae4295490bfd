/** The model {@code 9dlt}: nine directions, by the signs of the offset between centres. */
@NullMarked
package org.juxta.relation.ninedlt;

import org.jspecify.annotations.NullMarked;
