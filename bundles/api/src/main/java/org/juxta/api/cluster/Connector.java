package org.juxta.api.cluster;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.osgi.annotation.versioning.ProviderType;

/** The code that speaks to Spark. It is no bundle, since Spark must load it. */
@ProviderType
public interface Connector {
    /**
     * What the executors are to run.
     *
     * @param home the folder with {@code lib} and {@code bundles}
     * @param portable gives arguments that mean the same in any working folder
     */
    record Kit(Path home, Path plugins, UnaryOperator<Arguments> portable) {}

    Cluster connect(String master, Kit kit, Job job);
}
