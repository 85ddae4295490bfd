/** Prints rows for people and for programs, as they come. */
@NullMarked
package org.juxta.shell.output;

import org.jspecify.annotations.NullMarked;
