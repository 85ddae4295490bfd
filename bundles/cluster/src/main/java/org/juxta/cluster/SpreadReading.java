package org.juxta.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.cluster.Cluster;
import org.juxta.api.cluster.Clusters.Source;
import org.juxta.api.cluster.ScenePack;
import org.juxta.api.cluster.Spread;
import org.juxta.api.cluster.SpreadScenes;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.Parameter;
import org.juxta.api.image.ImageSet;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.read.TablePieces;
import org.juxta.api.read.TablePieces.Piece;
import org.juxta.api.scene.Synopsis;
import org.juxta.toolkit.scenes.SpreadExtraction;
import org.juxta.toolkit.scenes.SpreadExtraction.Harvest;

/** Brings a collection onto the executors, by the widest way that gives what reading it here would. */
record SpreadReading(Juxta juxta, TablePieces tables, Cluster cluster, Source source, Job job) {
    private static final long PART_BYTES = 32L << 20;
    private static final int PARTS_PER_SLOT = 2;

    /** The descriptors that folders give depend on all the paths. */
    private static final Set<String> OF_FOLDERS = Set.of("class", "split");

    SpreadScenes read() throws IOException {
        int parts = PARTS_PER_SLOT * cluster.slots();
        Optional<String> named = source.choice().name();
        if (source.extracts() || (named.isEmpty() && juxta.isImages(source.input(), job))) {
            return settle(extract(parts), parts);
        }
        if (named.or(() -> juxta.readerOf(source.input(), job))
                        .filter(this::readsPieces)
                        .isPresent()
                && !tables.needsImages(source.input(), source.choice().arguments(), job)) {
            return readTables(parts);
        }
        job.note("one executor read the input; docs/cluster.md tells which inputs are read in pieces");
        return settle(cluster.spread(List.of(source)).map(new Errands.ReadWhole(parts)), parts);
    }

    private boolean readsPieces(String reader) {
        return reader.equals(TablePieces.READER)
                && source.descriptors().isEmpty()
                && source.unit().filter(OF_FOLDERS::contains).isEmpty()
                && source.keys().stream().noneMatch(OF_FOLDERS::contains)
                && juxta.extensions().stream().anyMatch(this::isOurTableReader);
    }

    /** A plug-in may have replaced it, and an argument that it does not take must be refused. */
    private boolean isOurTableReader(ExtensionInfo info) {
        return info.kind().equals(ExtensionInfo.READER)
                && info.name().equals(TablePieces.READER)
                && info.state() == ExtensionInfo.State.ACTIVE
                && info.source().equals(ExtensionInfo.BUILT_IN)
                && info.parameters().stream()
                        .map(Parameter::name)
                        .toList()
                        .containsAll(source.choice().arguments().values().keySet());
    }

    private SpreadScenes readTables(int leastParts) throws IOException {
        List<Piece> files = tables.files(source.input(), source.choice().arguments(), job);
        long bytes = 0;
        for (Piece file : files) {
            bytes += Files.size(file.file());
        }
        int parts = Math.toIntExact(Math.max(leastParts, bytes / PART_BYTES));
        int longest = Math.max(1, files.size() / parts);
        List<Piece> pieces = cluster.spreadRuns(files, longest)
                .map(new Errands.Cut(source, bytes / parts))
                .collect("cutting");
        Spread<ScenePack> byImage = cluster.spreadRuns(pieces, Math.max(1, pieces.size() / parts))
                .map(new Errands.ReadPieces(source, parts));
        return settle(
                source.unit().isEmpty() && source.keys().isEmpty()
                        ? byImage
                        : byImage.regrouped(parts).map(new Errands.FindDescriptors(source, parts)),
                parts);
    }

    private Spread<ScenePack> extract(int parts) {
        ImageSet set = juxta.extractor(source.choice(), job).images(source.input());
        Spread<Harvest> harvests = new SpreadExtraction(source.choice(), set.rendering())
                .start(cluster, set.images())
                .kept();
        SpreadExtraction.report(harvests.map(new Errands.TakeFaults()).collect("extracting"), set, set.images());
        return harvests.regrouped(1).map(new Errands.Finish(source, parts));
    }

    private SpreadScenes settle(Spread<ScenePack> dealt, int parts) {
        SpreadScenes scenes = keep(cluster, dealt.regrouped(parts));
        if (scenes.synopsis().scenes() == 0) {
            throw InputException.in(source.input(), "there are no images in it");
        }
        return scenes;
    }

    static SpreadScenes keep(Cluster cluster, Spread<ScenePack> parts) {
        Spread<ScenePack> packs = parts.kept();
        return new SpreadScenes(
                cluster, packs, Synopsis.sum(packs.map(new Errands.Summarise()).collect("reading")));
    }
}
