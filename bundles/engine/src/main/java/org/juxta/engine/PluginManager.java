package org.juxta.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.JuxtaException;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.ExtensionInfo.State;
import org.juxta.api.plugin.Plugins;
import org.osgi.framework.BundleContext;

/** The {@link Plugins} service. It changes files only, and leaves the bundles to the {@link PluginFolder}. */
final class PluginManager implements Plugins {
    private final PluginFolder plugins;
    private final BundleContext context;
    private final Whiteboard whiteboard;
    private final Diagnosis diagnosis;

    PluginManager(PluginFolder plugins, BundleContext context, Whiteboard whiteboard, Diagnosis diagnosis) {
        this.plugins = plugins;
        this.context = context;
        this.whiteboard = whiteboard;
        this.diagnosis = diagnosis;
    }

    @Override
    public Path folder() {
        return plugins.path();
    }

    @Override
    public List<ExtensionInfo> install(Path file) {
        PluginJar jar = open(file);
        tryOut(jar, extensions -> {});
        Path target = folder().resolve(nameInFolder(jar));
        synchronized (plugins) {
            List<PluginJar> present = plugins.jars();
            for (PluginJar other : present) {
                boolean sameBundle =
                        other.symbolicName().isEmpty() || other.symbolicName().equals(jar.symbolicName());
                if (other.file().equals(target) && !sameBundle) {
                    throw InputException.in(
                            file,
                            "another plug-in, " + other.symbolicName()
                                    + ", is installed under this file name; rename one");
                }
            }
            copy(file, target);
            present.stream()
                    .filter(other -> other.symbolicName().equals(jar.symbolicName())
                            && !other.file().equals(target))
                    .forEach(PluginManager::delete);
            return givenBy(Set.of(nameInFolder(jar)));
        }
    }

    /** A name that the folder's scan will not pass over. */
    private static String nameInFolder(PluginJar jar) {
        String name = jar.fileName();
        return name.toLowerCase(Locale.ROOT).endsWith(".jar") && !name.startsWith(".")
                ? name
                : jar.symbolicName() + ".jar";
    }

    /** Other shells watch the folder, so the jar appears whole or not at all. */
    private void copy(Path file, Path target) {
        Path partial = folder().resolve("." + UUID.randomUUID() + ".part");
        try {
            Files.createDirectories(folder());
            try {
                Files.copy(file, partial);
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new JuxtaException(target + " cannot be written: " + Failures.cause(e));
        }
    }

    @Override
    public List<ExtensionInfo> remove(String name) {
        synchronized (plugins) {
            List<ExtensionInfo> all = plugins.catalogue().list();
            Set<String> bundles = new TreeSet<>();
            for (PluginJar jar : plugins.jars()) {
                if (answersTo(jar, name, all)) {
                    bundles.add(identity(jar));
                }
            }
            List<PluginJar> doomed = plugins.jars().stream()
                    .filter(jar -> bundles.contains(identity(jar)))
                    .toList();
            Set<String> files = doomed.stream().map(PluginJar::fileName).collect(Collectors.toCollection(TreeSet::new));
            if (bundles.size() > 1) {
                throw new InputException(
                        "several plug-ins have '" + name + "'; name one file: " + String.join(", ", files));
            }
            if (bundles.isEmpty()) {
                throw notFound(name, all);
            }
            List<ExtensionInfo> given = givenBy(files);
            doomed.forEach(PluginManager::delete);
            plugins.synchronise();
            return given;
        }
    }

    private static boolean answersTo(PluginJar jar, String name, List<ExtensionInfo> all) {
        return List.of(name, name + ".jar").contains(jar.fileName())
                || identity(jar).equals(name)
                || all.stream()
                        .anyMatch(info ->
                                info.name().equals(name) && info.source().equals(jar.fileName()));
    }

    /** Shared by all versions of a bundle, which go together: else an older one would take over. */
    private static String identity(PluginJar jar) {
        return jar.symbolicName().isEmpty() ? jar.fileName() : jar.symbolicName();
    }

    private static InputException notFound(String name, List<ExtensionInfo> all) {
        Set<String> removable = new TreeSet<>();
        for (ExtensionInfo info : all) {
            if (!info.source().equals(ExtensionInfo.BUILT_IN)) {
                removable.add(info.name());
            } else if (info.name().equals(name)) {
                return new InputException("'" + name + "' is built in, and only plug-ins can be removed");
            }
        }
        return InputException.unknown("plug-in", name, removable);
    }

    private static void delete(PluginJar jar) {
        try {
            Files.deleteIfExists(jar.file());
        } catch (IOException e) {
            throw new JuxtaException(jar.file() + " cannot be deleted: " + Failures.cause(e));
        }
    }

    private List<ExtensionInfo> givenBy(Set<String> files) {
        return plugins.catalogue().list().stream()
                .filter(info -> files.contains(info.source()))
                .toList();
    }

    @Override
    public void inspect(Path file, Consumer<List<Extension>> inspector) {
        tryOut(open(file), inspector);
    }

    private static PluginJar open(Path file) {
        try {
            return new PluginJar(file, PluginJar.Stamp.of(file));
        } catch (IOException e) {
            throw InputException.in(file, Files.exists(file) ? Failures.cause(e) : "no such file");
        }
    }

    private void tryOut(PluginJar jar, Consumer<List<Extension>> inspector) {
        // The libraries that it imports may be in the folder.
        plugins.synchronise();
        try {
            jar.install(context, Locations.trialOf(jar.file()));
            jar.start(diagnosis);
            Whiteboard.Offer offer = whiteboard.offerOf(jar::became);
            for (ExtensionInfo info : offer.isEmpty() ? List.of(jar.explain(diagnosis)) : offer.refused()) {
                if (info.state() != State.ACTIVE) {
                    throw InputException.in(jar.file(), "refused: " + info.reason());
                }
            }
            inspector.accept(offer.registrations().stream()
                    .<Extension>map(Registration::extension)
                    .distinct()
                    .toList());
        } finally {
            jar.uninstall();
            plugins.rewire();
        }
    }
}
