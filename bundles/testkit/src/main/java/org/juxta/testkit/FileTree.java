package org.juxta.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.juxta.api.InputException;

/**
 * A file or a folder, held in memory so that it can be damaged and shrunk.
 *
 * @param name of the file or folder; it is a folder unless one of the files has this very path
 */
record FileTree(String name, List<Member> files) {
    private static final int MOST_MEGABYTES = 16;

    /** One file, with one character for each of its bytes. */
    record Member(String path, String bytes) {
        Stream<Member> smaller() {
            int length = bytes.length();
            return IntStream.iterate((length + 1) / 2, cut -> cut > 0 && cut >= length / 64, cut -> cut / 2)
                    .boxed()
                    .flatMap(cut -> IntStream.iterate(0, from -> from < length, from -> from + cut)
                            .mapToObj(from ->
                                    new Member(path, Damage.spliced(bytes, from, Math.min(length, from + cut), ""))));
        }

        Member damaged(Random random) {
            return new Member(path, Damage.once(bytes, random));
        }

        @Override
        public String toString() {
            return path + ", " + bytes.length() + " bytes:\n"
                    + Damage.shown(bytes).indent(2);
        }
    }

    static FileTree file(String name, String bytes) {
        return new FileTree(name, List.of(new Member(name, bytes)));
    }

    static FileTree load(Path input) {
        try {
            Path root = input.toRealPath();
            String name = String.valueOf(input.toAbsolutePath().normalize().getFileName());
            List<Member> files = new ArrayList<>();
            long size = 0;
            for (Path file : below(root)) {
                if (Files.isRegularFile(file)) {
                    size += Files.size(file);
                    if (size > MOST_MEGABYTES * 1_000_000L) {
                        throw InputException.in(
                                input,
                                "a sample is copied hundreds of times; give one of at most " + MOST_MEGABYTES + " MB");
                    }
                    String path = Path.of(name).resolve(root.relativize(file)).toString();
                    files.add(new Member(path, Files.readString(file, ISO_8859_1)));
                }
            }
            return new FileTree(name, files);
        } catch (IOException e) {
            throw InputException.in(input, "the sample cannot be read");
        }
    }

    private static List<Path> below(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted().toList();
        }
    }

    /** This tree with one file cut short or changed in one place. */
    FileTree damaged(Random random) {
        List<Member> changed = new ArrayList<>(files);
        if (!files.isEmpty()) {
            int at = random.nextInt(files.size());
            changed.set(at, files.get(at).damaged(random));
        }
        return new FileTree(name, changed);
    }

    Stream<FileTree> smaller() {
        return Stream.concat(isFolder() ? Input.shorter(files) : Stream.empty(), Input.varied(files, Member::smaller))
                .map(fewer -> new FileTree(name, fewer));
    }

    /** Writes the tree to a temporary folder for the length of a check. */
    void onDisk(Law.Check<Path> check) throws IOException {
        Path folder = Files.createTempDirectory("juxta-law");
        try {
            if (isFolder()) {
                Files.createDirectory(folder.resolve(name));
            }
            for (Member file : files) {
                Path path = folder.resolve(file.path());
                Files.createDirectories(path.getParent());
                Files.writeString(path, file.bytes(), ISO_8859_1);
            }
            check.on(folder.resolve(name));
        } finally {
            List<Path> written = below(folder);
            for (int at = written.size() - 1; at >= 0; at--) {
                Files.delete(written.get(at));
            }
        }
    }

    private boolean isFolder() {
        return files.stream().noneMatch(file -> file.path().equals(name));
    }

    @Override
    public String toString() {
        return files.isEmpty()
                ? name + ", an empty folder"
                : files.stream().map(Member::toString).collect(Collectors.joining());
    }
}
