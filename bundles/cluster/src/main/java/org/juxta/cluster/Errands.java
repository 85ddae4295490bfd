package org.juxta.cluster;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.juxta.api.InputException;
import org.juxta.api.cluster.Clusters.Source;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.ScenePack;
import org.juxta.api.cluster.Site;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.read.DescriptorTables;
import org.juxta.api.read.TablePieces;
import org.juxta.api.read.TablePieces.Piece;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Synopsis;
import org.juxta.toolkit.scenes.Packs;
import org.juxta.toolkit.scenes.Relabelling;
import org.juxta.toolkit.scenes.SpreadExtraction.Harvest;

/** The executors' share of a {@link SpreadReading}. */
final class Errands {
    private Errands() {}

    /** Takes the steps that follow reading, and sends each unit to one of so many parts. */
    private static void deal(SceneCollection read, Source source, int parts, Site<ScenePack> site) {
        SceneCollection scenes = source.boxes() ? read.withBoxes() : read;
        if (source.descriptors().isPresent()) {
            scenes = site.service(DescriptorTables.class)
                    .join(scenes, source.descriptors().get(), source.unit().or(scenes::unitKey), site.job());
        }
        Packs.deal(source.unit().map(scenes::withUnit).orElse(scenes), parts, site);
    }

    record ReadWhole(int parts) implements Errand<Source, ScenePack> {
        @Override
        public void run(Iterable<Source> sources, Site<ScenePack> site) {
            for (Source source : sources) {
                deal(site.service(Juxta.class).read(source.input(), source.choice(), site.job()), source, parts, site);
            }
        }
    }

    record Cut(Source source, long bytes) implements Errand<List<Piece>, Piece> {
        @Override
        public void run(Iterable<List<Piece>> runs, Site<Piece> site) throws IOException {
            for (List<Piece> files : runs) {
                for (Piece file : files) {
                    site.service(TablePieces.class)
                            .cut(source.input(), file, bytes, source.choice().arguments(), site.job())
                            .forEach(site::send);
                }
            }
        }
    }

    record ReadPieces(Source source, int parts) implements Errand<List<Piece>, ScenePack> {
        @Override
        public void run(Iterable<List<Piece>> runs, Site<ScenePack> site) throws IOException {
            for (List<Piece> pieces : runs) {
                for (Piece piece : pieces) {
                    Packs.deal(
                            site.service(TablePieces.class)
                                    .read(source.input(), piece, source.choice().arguments(), site.job()),
                            parts,
                            site);
                }
            }
        }
    }

    /** A column is known to be a descriptor only when all rows of an image have come together. */
    record FindDescriptors(Source source, int parts) implements Errand<ScenePack, ScenePack> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<ScenePack> site) {
            SceneCollection scenes = Packs.open(packs).withConstantsAsDescriptors();
            for (String key : source.keys()) {
                if (scenes.attributeKeys().contains(key)) {
                    throw InputException.unknown("descriptor", key, scenes.descriptorKeys());
                }
            }
            if (scenes.sceneCount() > 0) {
                deal(scenes, source, parts, site);
            }
        }
    }

    record TakeFaults() implements Errand<Harvest, Map<String, String>> {
        @Override
        public void run(Iterable<Harvest> harvests, Site<Map<String, String>> site) {
            harvests.forEach(harvest -> site.send(harvest.faults()));
        }
    }

    /** An extractor's last step needs the objects of all images. */
    record Finish(Source source, int parts) implements Errand<Harvest, ScenePack> {
        @Override
        public void run(Iterable<Harvest> harvests, Site<ScenePack> site) {
            SceneCollection found = Packs.open(StreamSupport.stream(harvests.spliterator(), false)
                    .map(Harvest::scenes)
                    .filter(pack -> !pack.ids().isEmpty())
                    .sorted(Comparator.comparing(pack -> pack.ids().get(0)))
                    .toList());
            deal(
                    site.service(Juxta.class)
                            .extractor(source.choice(), site.job())
                            .finish(found),
                    source,
                    parts,
                    site);
        }
    }

    record Relabel(Map<String, String> changes) implements Errand<ScenePack, ScenePack> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<ScenePack> site) {
            SceneCollection scenes = new Relabelling(changes).apply(Packs.open(packs), site.job());
            site.send(Packs.of(scenes.scenes(), scenes.unitKey()));
        }
    }

    record Summarise() implements Errand<ScenePack, Synopsis> {
        @Override
        public void run(Iterable<ScenePack> packs, Site<Synopsis> site) {
            site.send(Synopsis.of(Packs.open(packs)));
        }
    }
}
