package org.juxta.shell.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.felix.service.command.Job;
import org.apache.felix.service.command.Process;
import org.juxta.api.JuxtaException;

/** A Gogo process's output, whose failures end the command. Gogo's own stream would swallow them. */
final class ProcessOutput extends OutputStream {
    private final Process process;
    private final Host host;
    private final Runnable beforeWriting;

    ProcessOutput(Process process, Host host, Runnable beforeWriting) {
        this.process = process;
        this.host = host;
        this.beforeWriting = beforeWriting;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        beforeWriting.run();
        process.out().write(bytes, offset, length);
        if (process.out().checkError()) {
            throw host.readerHasLeft() || isInPipeline()
                    ? Ending.closedPipe()
                    : new JuxtaException("cannot write the output; the disk may be full");
        }
    }

    /** Adds a last line after a failure, if that can be done at all. */
    void breakOff(String line) {
        // On an interrupted thread a channel writes, and then reports that it could not.
        boolean interrupted = Thread.interrupted();
        process.out().println(line);
        if (process.out().checkError() && process.isTty(1) && !isInPipeline()) {
            new PrintStream(host.standardOutput(), true, UTF_8).println(line);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isInPipeline() {
        Job job = process.job();
        while (job != null && job.processes().size() == 1) {
            job = job.parent();
        }
        return job != null;
    }
}
