package org.juxta.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.cluster.Cluster;
import org.juxta.api.cluster.Clusters;
import org.juxta.api.cluster.Connector;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.Parameter;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.plugin.Plugins;
import org.juxta.api.read.TablePieces;
import org.juxta.api.retrieval.Workers;
import org.juxta.toolkit.files.Faults;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@link Clusters} service. */
@Component
public final class SparkClusters implements Clusters {
    private final Juxta juxta;
    private final Plugins plugins;
    private final TablePieces tables;
    private @Nullable Connector connector;

    @Activate
    public SparkClusters(@Reference Juxta juxta, @Reference Plugins plugins, @Reference TablePieces tables) {
        this.juxta = juxta;
        this.plugins = plugins;
        this.tables = tables;
    }

    @Override
    public Cluster connect(String master, Job job) {
        Path home = Path.of(System.getProperty("juxta.home"));
        return connector(home).connect(master, new Connector.Kit(home, plugins.folder(), this::withWholePaths), job);
    }

    private synchronized Connector connector(Path home) {
        if (connector == null) {
            connector = SparkLoader.load(home);
        }
        return connector;
    }

    private Arguments withWholePaths(Arguments given) {
        Arguments whole = given;
        for (ExtensionInfo extension : juxta.extensions()) {
            for (Parameter<?> parameter : extension.parameters()) {
                if (given.values().containsKey(parameter.name()) && valueOf(parameter, given) instanceof Path file) {
                    whole = whole.with(parameter.name(), file.toAbsolutePath());
                }
            }
        }
        return whole;
    }

    private static @Nullable Object valueOf(Parameter<?> parameter, Arguments given) {
        try {
            return given.get(parameter);
        } catch (InputException meantForAnotherExtension) {
            return null;
        }
    }

    @Override
    public SpreadScenes read(Cluster cluster, Source source, Job job) {
        try {
            return new SpreadReading(juxta, tables, cluster, source, job).read();
        } catch (IOException e) {
            throw Faults.unreadable(source.input(), e);
        }
    }

    @Override
    public SpreadScenes relabel(SpreadScenes scenes, Map<String, String> changes) {
        return SpreadReading.keep(scenes.cluster(), scenes.packs().map(new Errands.Relabel(changes)));
    }

    @Override
    public Workers describers(Cluster cluster) {
        return new Describers(cluster);
    }
}
