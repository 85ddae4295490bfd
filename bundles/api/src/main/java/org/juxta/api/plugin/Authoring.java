package org.juxta.api.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.osgi.annotation.versioning.ProviderType;

/** Help for those who write plug-ins. A thread-safe OSGi service of the feature {@code authoring}. */
@ProviderType
public interface Authoring {
    /**
     * Writes a small working Maven project for an extension. If any of its files exists, it writes none.
     *
     * @param kind {@code relation}, {@code miner}, {@code reader}, {@code extractor} or {@code descriptor}
     * @return the source file of the extension
     * @throws InputException for a bad kind or name, or a file that is in the way
     */
    Path create(String kind, String name, Path folder) throws IOException;

    /**
     * Tries the laws of the test kit on each extension in a jar, which no job sees and which is not left installed.
     *
     * @throws InputException if the jar is unusable
     */
    List<Verdict> check(Path jar, Trial trial, Job job);

    /**
     * How to try the laws.
     *
     * @param only the name of the one extension to check; else all are
     * @param arguments those to try; without any, a few values of each parameter are
     * @param samples good files or folders for readers
     * @param patience how long one law may take before it counts as broken
     */
    record Trial(long seed, Optional<String> only, Arguments arguments, List<Path> samples, Duration patience) {
        public Trial {
            samples = List.copyOf(samples);
        }
    }

    /**
     * Whether one extension keeps one law.
     *
     * @param violation if it does not, some lines with the law, the seed and the smallest input that breaks it
     */
    record Verdict(String kind, String name, String law, Optional<String> violation) {}
}
