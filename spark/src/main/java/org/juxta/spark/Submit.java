package org.juxta.spark;

import java.net.URISyntaxException;
import java.nio.file.Path;
import org.juxta.runtime.Main;

/** The main class for spark-submit. It runs the Juxta in whose {@code lib} this jar lies. */
public final class Submit {
    private Submit() {}

    public static void main(String[] arguments) throws URISyntaxException {
        Path jar = Path.of(
                Submit.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        System.setProperty("juxta.home", jar.resolveSibling("..").normalize().toString());
        Main.main(arguments);
    }
}
