/** Runs one command, piped lines or a prompt on Gogo, and turns each failure into a line and an exit status. */
@NullMarked
package org.juxta.shell;

import org.jspecify.annotations.NullMarked;
