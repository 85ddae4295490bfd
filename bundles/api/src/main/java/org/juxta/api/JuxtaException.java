package org.juxta.api;

/**
 * A failure whose message is one line for the user. It never has a cause, because a stored cause would keep the class
 * loader of a departed extension alive.
 */
public class JuxtaException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public JuxtaException(String message) {
        // No stack trace either: its frames refer to their classes.
        super(message, null, false, false);
    }
}
