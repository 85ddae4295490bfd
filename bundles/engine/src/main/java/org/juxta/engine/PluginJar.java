package org.juxta.engine;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.ExtensionInfo.State;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** One state of one plug-in file, and the bundle that was made of it. Not thread-safe. */
final class PluginJar {
    /** Of several jars of one bundle, the last in this order runs. */
    static final Comparator<PluginJar> AGE = Comparator.<PluginJar, Version>comparing(jar -> jar.version)
            .thenComparing(jar -> jar.stamp.modified())
            .thenComparing(PluginJar::fileName);

    /** What tells one state of a file from the next. */
    record Stamp(long size, FileTime modified, @Nullable Object key) {
        static Stamp of(Path file) throws IOException {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
        }
    }

    private final Path file;
    private final Stamp stamp;
    private String symbolicName = "";
    private Version version = Version.emptyVersion;
    private @Nullable Bundle bundle;
    private String fault = "";

    PluginJar(Path file, Stamp stamp) {
        this.file = file;
        this.stamp = stamp;
        try (JarFile jar = new JarFile(file.toFile())) {
            Manifest manifest = Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
            String name = manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME);
            version = Version.parseVersion(manifest.getMainAttributes().getValue(Constants.BUNDLE_VERSION));
            if (name == null) {
                fault = "it is not an OSGi bundle: its manifest has no " + Constants.BUNDLE_SYMBOLICNAME;
            } else {
                symbolicName = name.split(";", -1)[0].strip();
            }
        } catch (IOException | IllegalArgumentException e) {
            fault = "it is truncated, damaged or not a jar (" + e.getMessage() + ")";
        }
    }

    Path file() {
        return file;
    }

    String fileName() {
        return String.valueOf(file.getFileName());
    }

    Stamp stamp() {
        return stamp;
    }

    /** Empty if the file is no bundle. */
    String symbolicName() {
        return symbolicName;
    }

    boolean became(Bundle other) {
        return other.equals(bundle);
    }

    /** Installs a copy, so that the file may change at any time. Does nothing if that was done before. */
    void install(BundleContext context, String location) {
        if (bundle == null && !symbolicName.isEmpty()) {
            try (InputStream content = Files.newInputStream(file)) {
                bundle = context.installBundle(location, content);
                fault = "it has not been started";
            } catch (IOException | BundleException e) {
                fault = "it could not be installed: " + Failures.cause(e);
            }
        }
    }

    /** Starts the bundle unless it has started once: what the user has stopped since stays stopped. */
    void start(Diagnosis diagnosis) {
        Bundle installed = bundle;
        if (installed != null && !fault.isEmpty() && installed.getState() != Bundle.UNINSTALLED) {
            try {
                installed.start();
                fault = "";
            } catch (BundleException e) {
                fault = diagnosis.whyNotStarted(installed, e);
            }
        }
    }

    void uninstall() {
        Bundle installed = bundle;
        bundle = null;
        try {
            if (installed != null && installed.getState() != Bundle.UNINSTALLED) {
                installed.uninstall();
            }
        } catch (BundleException e) {
            fault = "it could not be uninstalled: " + Failures.cause(e);
        }
    }

    /** The line that lists a jar which gave no extension. */
    ExtensionInfo explain(Diagnosis diagnosis) {
        Bundle installed = bundle;
        if (installed == null || (!fault.isEmpty() && installed.getState() != Bundle.ACTIVE)) {
            return info(State.REFUSED, fault);
        }
        if (installed.getState() != Bundle.ACTIVE) {
            return info(State.STOPPED, "bundle " + installed.getBundleId() + " is not running");
        }
        return diagnosis.isLibrary(installed)
                ? info(State.ACTIVE, "")
                : info(State.REFUSED, diagnosis.whyNoExtension(installed));
    }

    ExtensionInfo info(State state, String reason) {
        return new ExtensionInfo(
                ExtensionInfo.PLUGIN, fileName(), version.toString(), state, "", List.of(), fileName(), reason);
    }
}
