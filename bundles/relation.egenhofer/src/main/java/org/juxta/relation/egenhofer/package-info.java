/** The model {@code egenhofer}: eight topological relations, and two finer levels. */
@NullMarked
package org.juxta.relation.egenhofer;

import org.jspecify.annotations.NullMarked;
