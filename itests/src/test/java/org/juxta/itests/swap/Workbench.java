package org.juxta.itests.swap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.plugin.Plugins;
import org.juxta.itests.LiveRuntime;
import org.juxta.itests.PluginJars;
import org.juxta.itests.swap.fixture.Fixture;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/** A live Felix with a Gogo session, a small collection loaded as {@code street}, and a way to build real jars. */
final class Workbench implements AutoCloseable {
    final Path folder;
    final Path plugins;
    final Path table;
    final LiveRuntime runtime;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Object session;

    Workbench(Path folder) throws Exception {
        this.folder = folder;
        plugins = Files.createDirectory(folder.resolve("plug ins+"));
        table = Files.writeString(folder.resolve("street.csv"), """
                image,label,xmin,ymin,xmax,ymax
                one,car,0,0,4,4
                one,sign,6,0,8,2
                two,car,1,1,5,5
                two,sign,7,0,9,2
                """);
        runtime = new LiveRuntime(plugins);
        // Gogo's types inside Felix are not those on the test's class path, so the session is reached by reflection.
        BundleContext shell = runtime.bundle("org.juxta.shell").getBundleContext();
        Object processor = shell.getService(shell.getServiceReference(gogo("CommandProcessor")));
        session = gogo("CommandProcessor")
                .getMethod("createSession", InputStream.class, OutputStream.class, OutputStream.class)
                .invoke(processor, InputStream.nullInputStream(), printed, OutputStream.nullOutputStream());
        shell("load '" + table + "' --as street");
    }

    private Class<?> gogo(String name) throws ClassNotFoundException {
        return runtime.bundle("org.apache.felix.gogo.runtime").loadClass("org.apache.felix.service.command." + name);
    }

    /** Runs a line in the Gogo session, and returns what it printed. */
    String shell(String line) throws Exception {
        printed.reset();
        try {
            gogo("CommandSession").getMethod("execute", CharSequence.class).invoke(session, line);
        } catch (InvocationTargetException e) {
            throw (Exception) e.getCause();
        }
        return printed();
    }

    /** What the latest line has printed so far. */
    String printed() {
        return printed.toString(UTF_8);
    }

    Plugins manager() {
        return runtime.service(Plugins.class);
    }

    Bundle bundleOf(String name) {
        return runtime.bundle("example." + name);
    }

    List<ExtensionInfo> listed(String source) {
        return runtime.juxta().extensions().stream()
                .filter(info -> info.source().equals(source))
                .toList();
    }

    Path jar(Class<? extends Fixture> type, String name, int version) throws Exception {
        return jar(type, name, version, Map.of());
    }

    Path jar(Class<? extends Fixture> type, String name, int version, Map<String, String> instructions)
            throws Exception {
        return PluginJars.build(folder, type, name, version, instructions);
    }

    @Override
    public void close() throws Exception {
        runtime.close();
    }
}
