package org.juxta.api;

/** A job ended early, without a result: it was interrupted, or an extension that it used has left. */
public final class StoppedException extends JuxtaException {
    private static final long serialVersionUID = 1L;

    public StoppedException(String reason) {
        super(reason);
    }
}
