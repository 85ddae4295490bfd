package org.juxta.shell.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.juxta.api.InputException;
import org.juxta.toolkit.files.FileNames;
import org.juxta.toolkit.files.Folders;

/** Keeps the outputs of one call off its inputs, and off each other. Thread-safe. */
final class Destinations {
    private final Set<Path> written = new HashSet<>();
    /** For each input, where it and all the files in it really lie. Links can lead out of a folder. */
    private final Map<Path, Set<Path>> realFiles = new HashMap<>();

    synchronized void claim(Path file, List<Path> inputs) throws IOException {
        if (Files.isRegularFile(file)) {
            Path real = file.toRealPath();
            // No reader looks for pages in a folder, so an earlier report is no part of one.
            boolean page = ReportFile.isPage(file);
            for (Path input : inputs) {
                if (Files.exists(input)
                        && !FileNames.isStream(input)
                        && !(page && Files.isDirectory(input))
                        && (real.startsWith(input.toRealPath())
                                || realFiles(input).contains(real))) {
                    throw InputException.in(file, "this is part of the input, so it will not be overwritten");
                }
            }
        }
        if (!FileNames.isStream(file) && !written.add(file.toAbsolutePath().normalize())) {
            throw InputException.in(file, "two outputs would be written here; give each a name of its own");
        }
    }

    private Set<Path> realFiles(Path input) throws IOException {
        Set<Path> real = realFiles.get(input);
        if (real == null) {
            real = new HashSet<>();
            for (Path file : Folders.list(input, Files::exists)) {
                real.add(file.toRealPath());
            }
            realFiles.put(input, real);
        }
        return real;
    }
}
