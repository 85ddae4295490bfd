package org.juxta.shell.command;

import picocli.CommandLine;

/** Made by the launcher while the bundles start, to load the parser. Its classes are too old for a class-data archive. */
public final class Rehearsal {
    public Rehearsal() {
        new CommandLine(PatternsCommand.class).parseArgs("input", "--max-size", "2", "--format", "COUNT");
    }
}
