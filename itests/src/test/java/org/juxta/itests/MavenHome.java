package org.juxta.itests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The home folder of a user whose Maven knows nothing of this Juxta. */
public final class MavenHome {
    private MavenHome() {}

    /** A local repository of its own, fed from this build's so that nothing is downloaded, with a stale Juxta in it. */
    public static void prepare(Path home) throws IOException {
        Path repository = Files.createDirectories(home.resolve(".m2/repository"));
        String central = "<id>central</id><url>"
                + Path.of(System.getProperty("localRepository")).toUri()
                + "</url><releases><checksumPolicy>ignore</checksumPolicy></releases>";
        Files.writeString(repository.resolveSibling("settings.xml"), """
                <settings>
                  <offline>true</offline>
                  <profiles><profile>
                    <activation><activeByDefault>true</activeByDefault></activation>
                    <repositories><repository>%s</repository></repositories>
                    <pluginRepositories><pluginRepository>%s</pluginRepository></pluginRepositories>
                  </profile></profiles>
                </settings>
                """.formatted(central, central));
        String jar = LiveRuntime.jar("org.juxta.api").getFileName().toString();
        String version = jar.substring("org.juxta.api-".length(), jar.length() - ".jar".length());
        Path stale = Files.createDirectories(repository.resolve("org/juxta/org.juxta.api/" + version));
        Files.writeString(stale.resolve(jar), "stale");
    }
}
