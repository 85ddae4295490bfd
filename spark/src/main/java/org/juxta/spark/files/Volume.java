package org.juxta.spark.files;

import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.List;
import java.util.Set;

/** One file system of Hadoop, such as {@code hdfs://host:8020}. */
final class Volume extends FileSystem {
    private final HadoopFiles provider;
    private final String root;
    private final org.apache.hadoop.fs.FileSystem hadoop;

    Volume(HadoopFiles provider, String root, org.apache.hadoop.fs.FileSystem hadoop) {
        this.provider = provider;
        this.root = root;
        this.hadoop = hadoop;
    }

    org.apache.hadoop.fs.FileSystem hadoop() {
        return hadoop;
    }

    /** It takes back whatever its paths print, which is a URL if they are absolute. */
    @Override
    public Path getPath(String first, String... more) {
        String name = more.length == 0 ? first : first + "/" + String.join("/", more);
        return name.contains("://") ? provider.path(name) : VolumePath.of(this, name);
    }

    @Override
    public String toString() {
        return root;
    }

    @Override
    public FileSystemProvider provider() {
        return provider;
    }

    @Override
    public void close() {}

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public boolean isReadOnly() {
        return true;
    }

    @Override
    public String getSeparator() {
        return "/";
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        return List.of(getPath("/"));
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        return List.of();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return Set.of("basic");
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
        throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
        throw new UnsupportedOperationException();
    }
}
