/** Delimited text: objects, records and descriptors. */
@NullMarked
package org.juxta.annotations.table;

import org.jspecify.annotations.NullMarked;
