package org.juxta.itests;

import aQute.bnd.osgi.Builder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.juxta.api.Job;
import org.osgi.framework.Bundle;
import org.osgi.service.component.annotations.Component;

/** Plug-ins from classes of the tests. */
public final class PluginJars {
    private PluginJars() {}

    /** Builds {@code NAME-VERSION.jar} with bnd, as a plug-in's own build would. */
    public static Path build(Path folder, Class<?> type, String name, int version, Map<String, String> instructions)
            throws Exception {
        Path jar = folder.resolve(name + "-" + version + ".jar");
        try (Builder builder = new Builder()) {
            for (Class<?> member : List.of(type, Job.class, Bundle.class, Component.class)) {
                builder.addClasspath(Path.of(member.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toFile());
            }
            builder.setProperty("Bundle-SymbolicName", "example." + name);
            builder.setProperty("Bundle-Name", name);
            builder.setProperty("Bundle-Version", Integer.toString(version));
            builder.setProperty("-privatepackage", type.getPackageName());
            builder.setProperty("-dsannotations", type.getName());
            builder.addProperties(instructions);
            builder.build().write(jar.toFile());
            if (!builder.isOk()) {
                throw new AssertionError(builder.getErrors());
            }
        }
        return jar;
    }
}
