package org.juxta.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
    private static final List<String> ODD_NUMBERS =
            List.of("", "0", "-1", "NaN", "1e999", "x", "0.5", "4294967296", "99999999999999999999");
    private static final int MOST_SHOWN = 2_000;
    private static final int MOST_MEGABYTES = 16;

    /** One file, with one character for each of its bytes. */
    record Member(String path, String bytes) {
        Stream<Member> smaller() {
            int length = bytes.length();
            return IntStream.iterate((length + 1) / 2, cut -> cut > 0 && cut >= length / 64, cut -> cut / 2)
                    .boxed()
                    .flatMap(cut -> IntStream.iterate(0, from -> from < length, from -> from + cut)
                            .mapToObj(from -> spliced(from, Math.min(length, from + cut), "")));
        }

        Member damaged(Random random) {
            int from = random.nextInt(bytes.length() + 1);
            int to = Math.min(bytes.length(), from + random.nextInt(1, 20));
            List<MatchResult> numbers =
                    Pattern.compile("[0-9.]+").matcher(bytes).results().toList();
            int kind = random.nextInt(7);
            if (kind > 3 && !numbers.isEmpty()) {
                MatchResult number = Input.anyOf(numbers, random);
                return spliced(number.start(), number.end(), Input.anyOf(ODD_NUMBERS, random));
            }
            return switch (kind) {
                case 0 -> spliced(from, to, "");
                case 1 -> spliced(from, from, bytes.substring(from, to));
                case 2 -> spliced(from, Math.min(to, from + 1), Character.toString(random.nextInt(256)));
                default -> spliced(from, bytes.length(), "");
            };
        }

        private Member spliced(int from, int to, String replacement) {
            return new Member(path, bytes.substring(0, from) + replacement + bytes.substring(to));
        }

        @Override
        public String toString() {
            StringBuilder text = new StringBuilder();
            bytes.chars()
                    .limit(MOST_SHOWN)
                    .forEach(c -> text.append(
                            c == '\n' || (c >= ' ' && c <= '~') ? Character.toString(c) : String.format("\\x%02x", c)));
            return path + ", " + bytes.length() + " bytes:\n" + text.toString().indent(2);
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
