package org.juxta.engine;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import org.juxta.api.InputException;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.ExtensionInfo.State;
import org.osgi.framework.BundleContext;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * Keeps the framework's bundles equal to the jars in a folder. It looks at the folder before each question, so a jar is
 * in use from the moment it is there, and no job sees the gap between two versions. Thread-safe.
 */
final class PluginFolder {
    private final Path folder;
    private final BundleContext context;
    private final Whiteboard whiteboard;
    private final Diagnosis diagnosis;
    private final Map<Path, PluginJar> jars = new TreeMap<>();

    PluginFolder(Path folder, BundleContext context, Whiteboard whiteboard, Diagnosis diagnosis) {
        this.folder = folder;
        this.context = context;
        this.whiteboard = whiteboard;
        this.diagnosis = diagnosis;
    }

    Path path() {
        return folder;
    }

    synchronized List<PluginJar> jars() {
        synchronise();
        return List.copyOf(jars.values());
    }

    synchronized Catalogue catalogue() {
        synchronise();
        Whiteboard.Offer offer = whiteboard.offerOf(bundle -> !Locations.isTrial(bundle));
        List<ExtensionInfo> others = new ArrayList<>(offer.refused());
        for (PluginJar jar : jars.values()) {
            PluginJar newest = newestLike(jar);
            if (!newest.equals(jar)) {
                others.add(jar.info(State.SHADOWED, "replaced by " + newest.fileName()));
            } else if (whiteboard.offerOf(jar::became).isEmpty()) {
                others.add(jar.explain(diagnosis));
            }
        }
        return new Catalogue(offer.registrations(), others);
    }

    synchronized void synchronise() {
        Map<Path, PluginJar.Stamp> stamps = scan();
        List<PluginJar> outdated = jars.values().stream()
                .filter(jar -> !jar.stamp().equals(stamps.get(jar.file())))
                .toList();
        if (outdated.isEmpty() && stamps.size() == jars.size()) {
            return;
        }
        outdated.forEach(PluginJar::uninstall);
        jars.values().removeAll(outdated);
        stamps.forEach((file, stamp) -> jars.computeIfAbsent(file, unused -> new PluginJar(file, stamp)));
        List<PluginJar> due = jars.values().stream()
                .filter(jar -> newestLike(jar).equals(jar))
                .toList();
        jars.values().stream().filter(jar -> !due.contains(jar)).forEach(PluginJar::uninstall);
        // All are installed before any starts, since one may be a library for another.
        due.forEach(jar -> jar.install(context, Locations.of(jar.file())));
        rewire();
        due.forEach(jar -> jar.start(diagnosis));
    }

    private PluginJar newestLike(PluginJar jar) {
        return jars.values().stream()
                .filter(other ->
                        !jar.symbolicName().isEmpty() && jar.symbolicName().equals(other.symbolicName()))
                .max(PluginJar.AGE)
                .orElse(jar);
    }

    private Map<Path, PluginJar.Stamp> scan() {
        Map<Path, PluginJar.Stamp> stamps = new TreeMap<>();
        if (!Files.isDirectory(folder)) {
            return stamps;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*.[jJ][aA][rR]")) {
            for (Path file : files) {
                try {
                    stamps.put(file, PluginJar.Stamp.of(file));
                } catch (NoSuchFileException e) {
                    // It was deleted since the folder was listed.
                }
            }
        } catch (IOException e) {
            throw InputException.in(folder, "the plug-in folder cannot be read: " + Failures.cause(e));
        }
        return stamps;
    }

    /** Moves the importers of uninstalled bundles to their successors, which also frees the old class loaders. */
    void rewire() {
        FrameworkWiring wiring = diagnosis.wiring();
        if (!wiring.getRemovalPendingBundles().isEmpty()) {
            Semaphore done = new Semaphore(0);
            wiring.refreshBundles(null, event -> done.release());
            done.acquireUninterruptibly();
        }
    }
}
