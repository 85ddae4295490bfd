package org.juxta.spark.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.ReadOnlyFileSystemException;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;

/** Reads through Hadoop. Whatever would write is refused. */
public final class HadoopFiles extends FileSystemProvider {
    private static final Pattern URL = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+://[^/]*)(.*)");

    private final Configuration settings;
    private final Map<String, Volume> volumes = new ConcurrentHashMap<>();

    public HadoopFiles(Configuration settings) {
        this.settings = new Configuration(settings);
        this.settings.setClassLoader(HadoopFiles.class.getClassLoader());
    }

    /** A URL's path, or else a local one. */
    public Path path(String name) {
        Matcher url = URL.matcher(name);
        if (!url.matches()) {
            return Path.of(name);
        }
        return url.group(1).equals("file://")
                ? Path.of(url.group(2))
                : VolumePath.of(volumes.computeIfAbsent(url.group(1), this::open), "/" + url.group(2));
    }

    private Volume open(String root) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(settings.getClassLoader());
        try {
            return new Volume(this, root, org.apache.hadoop.fs.FileSystem.get(URI.create(root + "/"), settings));
        } catch (IOException | RuntimeException e) {
            throw new InputException("Spark cannot read " + root + ": " + e.getMessage());
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private static FileStatus status(Path path) throws IOException {
        VolumePath ours = (VolumePath) path;
        try {
            return ours.volume().hadoop().getFileStatus(ours.hadoop());
        } catch (FileNotFoundException e) {
            throw new NoSuchFileException(path.toString());
        }
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        if (options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND)) {
            throw new ReadOnlyFileSystemException();
        }
        VolumePath ours = (VolumePath) path;
        return new ReadingChannel(status(path).getLen(), ours.volume().hadoop().open(ours.hadoop()));
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        VolumePath ours = (VolumePath) folder;
        List<Path> entries = new ArrayList<>();
        for (FileStatus status : ours.volume().hadoop().listStatus(ours.hadoop())) {
            Path entry = folder.resolve(status.getPath().getName());
            if (filter.accept(entry)) {
                entries.add(entry);
            }
        }
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return entries.iterator();
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        status(path);
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        FileStatus status = status(path);
        return type.cast(new Attributes(
                status.getLen(), FileTime.fromMillis(status.getModificationTime()), status.isDirectory(), path));
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        BasicFileAttributes all = readAttributes(path, BasicFileAttributes.class);
        return Map.of("size", all.size(), "lastModifiedTime", all.lastModifiedTime());
    }

    private record Attributes(long size, FileTime lastModifiedTime, boolean isDirectory, Object fileKey)
            implements BasicFileAttributes {
        @Override
        public FileTime lastAccessTime() {
            return lastModifiedTime;
        }

        @Override
        public FileTime creationTime() {
            return lastModifiedTime;
        }

        @Override
        public boolean isRegularFile() {
            return !isDirectory;
        }

        @Override
        public boolean isSymbolicLink() {
            return false;
        }

        @Override
        public boolean isOther() {
            return false;
        }
    }

    @Override
    public String getScheme() {
        return "hadoop";
    }

    @Override
    public Path getPath(URI uri) {
        return path(uri.toString());
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        return getPath(uri).getFileSystem();
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
        return getFileSystem(uri);
    }

    @Override
    public boolean isSameFile(Path one, Path other) {
        return one.normalize().equals(other.normalize());
    }

    @Override
    public boolean isHidden(Path path) {
        return false;
    }

    @Override
    public <V extends FileAttributeView> @Nullable V getFileAttributeView(
            Path path, Class<V> type, LinkOption... options) {
        return null;
    }

    @Override
    public FileStore getFileStore(Path path) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) {
        throw new ReadOnlyFileSystemException();
    }

    @Override
    public void delete(Path path) {
        throw new ReadOnlyFileSystemException();
    }

    @Override
    public void copy(Path source, Path target, CopyOption... options) {
        throw new ReadOnlyFileSystemException();
    }

    @Override
    public void move(Path source, Path target, CopyOption... options) {
        throw new ReadOnlyFileSystemException();
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) {
        throw new ReadOnlyFileSystemException();
    }
}
