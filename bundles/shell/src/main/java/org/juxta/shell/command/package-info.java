/** The commands. Each is a {@link org.juxta.shell.command.ShellCommand} with a line in {@code Commands}. */
@NullMarked
package org.juxta.shell.command;

import org.jspecify.annotations.NullMarked;
