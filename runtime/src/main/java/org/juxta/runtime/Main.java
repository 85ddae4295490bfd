package org.juxta.runtime;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** Starts the bundles under the folder {@code juxta.home}, and hands the command line to the shell. */
public final class Main {
    private static final int FAILURE = 3;

    private Main() {}

    public static void main(String[] arguments) {
        // Gogo replaces the standard streams when it starts.
        PrintStream err = System.err;
        // Drawing must not look for a screen.
        System.setProperty("java.awt.headless", "true");
        int status = FAILURE;
        try {
            Container container = Boot.start(
                    Container.jarsIn(Path.of(System.getProperty("juxta.home"), "bundles")),
                    properties(arguments),
                    Path.of(System.getProperty("java.io.tmpdir")));
            status = shell(container.context()).applyAsInt(arguments);
        } catch (BundleException | InvalidSyntaxException | IOException | RuntimeException e) {
            err.println("juxta: cannot start: " + e);
        }
        System.exit(status);
    }

    private static Map<String, String> properties(String[] arguments) {
        Path plugins = folderIn("JUXTA_PLUGINS")
                .orElseGet(() -> folderIn("XDG_DATA_HOME")
                        .orElseGet(() -> Path.of(System.getProperty("user.home"), ".local", "share"))
                        .resolve("juxta/plugins"));
        boolean runsOn = arguments.length == 0 || arguments[0].equals("run");
        return Map.of("juxta.plugins", plugins.toString(), "juxta.plugins.watch", Boolean.toString(runsOn));
    }

    private static Optional<Path> folderIn(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isEmpty())
                .map(value -> Path.of(value).toAbsolutePath());
    }

    @SuppressWarnings("unchecked") // The service registry does not record type arguments.
    private static ToIntFunction<String[]> shell(BundleContext context) throws InvalidSyntaxException, BundleException {
        ServiceReference<?>[] shells = context.getServiceReferences(ToIntFunction.class.getName(), "(juxta.main=true)");
        if (shells == null) {
            throw new BundleException("the shell is not among the bundles");
        }
        return (ToIntFunction<String[]>) context.getService(shells[0]);
    }
}
