package org.juxta.spark.files;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A path on a {@link Volume}. */
record VolumePath(Volume volume, boolean isAbsolute, List<String> names) implements Path {
    static VolumePath of(Volume volume, String text) {
        return new VolumePath(
                volume,
                text.startsWith("/"),
                Stream.of(text.split("/", -1)).filter(name -> !name.isEmpty()).toList());
    }

    org.apache.hadoop.fs.Path hadoop() {
        return new org.apache.hadoop.fs.Path(null, null, "/" + String.join("/", names));
    }

    private VolumePath with(boolean absolute, List<String> others) {
        return new VolumePath(volume, absolute, List.copyOf(others));
    }

    @Override
    public FileSystem getFileSystem() {
        return volume;
    }

    @Override
    public @Nullable Path getRoot() {
        return isAbsolute ? with(true, List.of()) : null;
    }

    @Override
    public @Nullable Path getFileName() {
        return names.isEmpty() ? null : getName(names.size() - 1);
    }

    @Override
    public @Nullable Path getParent() {
        return names.size() > 1
                ? with(isAbsolute, names.subList(0, names.size() - 1))
                : names.isEmpty() ? null : getRoot();
    }

    @Override
    public int getNameCount() {
        return names.size();
    }

    @Override
    public Path getName(int index) {
        return subpath(index, index + 1);
    }

    @Override
    public Path subpath(int start, int end) {
        return with(false, names.subList(start, end));
    }

    @Override
    public boolean startsWith(Path other) {
        return other instanceof VolumePath start
                && start.names.size() <= names.size()
                && start.equals(with(isAbsolute, names.subList(0, start.names.size())));
    }

    @Override
    public boolean endsWith(Path other) {
        int start = names.size() - other.getNameCount();
        return equals(other) || (start >= 0 && other.equals(subpath(start, names.size())));
    }

    @Override
    public Path normalize() {
        List<String> plain = new ArrayList<>();
        for (String name : names) {
            if (name.equals("..")
                    && !plain.isEmpty()
                    && !plain.get(plain.size() - 1).equals("..")) {
                plain.remove(plain.size() - 1);
            } else if (!name.equals(".")) {
                plain.add(name);
            }
        }
        return with(isAbsolute, plain);
    }

    @Override
    public Path resolve(Path other) {
        List<String> joined = new ArrayList<>(names);
        other.forEach(name -> joined.add(name.toString()));
        return other.isAbsolute() ? other : with(isAbsolute, joined);
    }

    @Override
    public Path relativize(Path other) {
        List<String> theirs = ((VolumePath) other).names;
        int shared = 0;
        while (shared < Math.min(names.size(), theirs.size())
                && names.get(shared).equals(theirs.get(shared))) {
            shared++;
        }
        List<String> way = new ArrayList<>(Collections.nCopies(names.size() - shared, ".."));
        way.addAll(theirs.subList(shared, theirs.size()));
        return with(false, way);
    }

    @Override
    public URI toUri() {
        return volume.hadoop().makeQualified(hadoop()).toUri();
    }

    @Override
    public Path toAbsolutePath() {
        return with(true, names);
    }

    @Override
    public Path toRealPath(LinkOption... options) throws IOException {
        volume.provider().checkAccess(this);
        return toAbsolutePath().normalize();
    }

    @Override
    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int compareTo(Path other) {
        return toString().compareTo(other.toString());
    }

    @Override
    public String toString() {
        return (isAbsolute ? volume + "/" : "") + String.join("/", names);
    }
}
