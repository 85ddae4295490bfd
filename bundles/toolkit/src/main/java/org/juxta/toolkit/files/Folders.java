package org.juxta.toolkit.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Lists the files under an input, without what systems and editors leave there. A file lists as itself. */
public final class Folders {
    private static final Set<String> LITTER = Set.of("__MACOSX", "Thumbs.db", "desktop.ini");
    private static final int GLANCE_ENTRIES = 500;
    private static final int GLANCE_FOLDERS = 200;
    private static final int GLANCE_FILES = 20;

    private final List<Path> files = new ArrayList<>();
    private final Set<Path> entered = new HashSet<>();
    private final Predicate<Path> wanted;
    private final boolean glance;
    private int foldersSeen;

    private Folders(Predicate<Path> wanted, boolean glance) {
        this.wanted = wanted;
        this.glance = glance;
    }

    /** A test of a file's content. */
    @FunctionalInterface
    public interface Look {
        boolean test(Path file) throws IOException;
    }

    /** Every wanted file, sorted. */
    public static List<Path> list(Path input, Predicate<Path> wanted) throws IOException {
        if (!Files.isDirectory(input)) {
            return List.of(input);
        }
        Folders folders = new Folders(wanted, false);
        folders.enter(input);
        return folders.files.stream().sorted().toList();
    }

    /** Whether one of the first wanted files of some folder passes a look. */
    public static boolean glance(Path input, Predicate<Path> wanted, Look look) throws IOException {
        if (!Files.isDirectory(input)) {
            return wanted.test(input) && look.test(input);
        }
        Folders folders = new Folders(wanted, true);
        folders.enter(input);
        for (Path file : folders.files) {
            if (Files.isReadable(file) && look.test(file)) {
                return true;
            }
        }
        return false;
    }

    /** Files with one of these extensions. */
    public static Predicate<Path> ending(String... extensions) {
        List<String> known = List.of(extensions);
        return file -> known.contains(FileNames.extension(file));
    }

    private void enter(Path folder) throws IOException {
        Path real = folder.toRealPath();
        if (!entered.add(real) || (glance && (++foldersSeen > GLANCE_FOLDERS || !Files.isReadable(folder)))) {
            return;
        }
        List<Path> subfolders = new ArrayList<>();
        int before = files.size();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            Iterator<Path> entries = stream.iterator();
            for (int seen = 0; entries.hasNext(); seen++) {
                if (glance && (seen == GLANCE_ENTRIES || files.size() - before == GLANCE_FILES)) {
                    break;
                }
                sort(entries.next(), subfolders);
            }
        }
        for (Path subfolder : subfolders) {
            enter(subfolder);
        }
        // Only a link back to a folder that is being listed is passed over.
        entered.remove(real);
    }

    private void sort(Path entry, List<Path> subfolders) {
        String name = FileNames.name(entry);
        if (name.startsWith(".") || name.startsWith("~$") || LITTER.contains(name)) {
            return;
        }
        if (Files.isDirectory(entry)) {
            subfolders.add(entry);
        } else if (wanted.test(entry)) {
            files.add(entry);
        }
    }
}
