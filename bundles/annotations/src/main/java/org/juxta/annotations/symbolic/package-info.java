/** Scenes without coordinates, one to a line: transactions and 9DLT strings. */
@NullMarked
package org.juxta.annotations.symbolic;

import org.jspecify.annotations.NullMarked;
