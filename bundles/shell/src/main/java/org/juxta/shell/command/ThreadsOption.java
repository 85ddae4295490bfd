package org.juxta.shell.command;

import org.juxta.api.Job;
import picocli.CommandLine.Option;

/** How many cores a command may use. */
final class ThreadsOption {
    @Option(names = "--threads", paramLabel = "N", description = "How many cores to use (default: all)")
    private int threads = Runtime.getRuntime().availableProcessors();

    Job job(Invocation call) {
        return call.job(threads);
    }
}
