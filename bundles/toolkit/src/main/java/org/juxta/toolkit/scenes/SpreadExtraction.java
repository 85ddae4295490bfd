package org.juxta.toolkit.scenes;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.juxta.api.InputException;
import org.juxta.api.cluster.Cluster;
import org.juxta.api.cluster.Errand;
import org.juxta.api.cluster.ScenePack;
import org.juxta.api.cluster.Site;
import org.juxta.api.cluster.Spread;
import org.juxta.api.extension.Arguments;
import org.juxta.api.image.Image;
import org.juxta.api.image.ImageEntry;
import org.juxta.api.image.ImageSet;
import org.juxta.api.image.Imaging;
import org.juxta.api.image.Rendering;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedExtractor;
import org.juxta.api.scene.SceneCollection;

/** Has the executors of a cluster find the objects of images that were listed here. */
public record SpreadExtraction(Choice extractor, Rendering rendering) {
    private static final int MOST_FILES = 256;

    /** The images of one file that are wanted, as the descriptors by id. */
    private record Wanted(Path file, Map<String, Map<String, String>> images) implements Serializable {}

    /** The scenes of a run of files, and by id why the other images are bad. */
    public record Harvest(ScenePack scenes, Map<String, String> faults) implements Serializable {}

    public Spread<Harvest> start(Cluster cluster, List<ImageEntry> images) {
        Map<Path, Wanted> files = new LinkedHashMap<>();
        for (ImageEntry image : images) {
            files.computeIfAbsent(image.file(), file -> new Wanted(file, new HashMap<>()))
                    .images
                    .put(image.id(), Map.copyOf(image.descriptors()));
        }
        return cluster.spreadRuns(List.copyOf(files.values()), MOST_FILES)
                .map(new Extract(extractor, rendering.text()));
    }

    /** As {@link LeasedExtractor#extract}. */
    public SceneCollection extract(Cluster cluster, ImageSet set, List<ImageEntry> images) {
        List<Harvest> harvests = start(cluster, images).collect("extracting");
        report(harvests.stream().map(Harvest::faults).toList(), set, images);
        return Packs.open(harvests.stream().map(Harvest::scenes).toList());
    }

    /** Lets the set throw or count the faults, as if it had met them itself. */
    public static void report(List<Map<String, String>> faults, ImageSet set, List<ImageEntry> images) {
        Map<String, String> byId = new HashMap<>();
        faults.forEach(byId::putAll);
        for (ImageEntry image : images) {
            String fault = byId.get(image.id());
            if (fault != null) {
                set.read(image, opened -> {
                    throw new InputException(fault);
                });
            }
        }
    }

    private record Extract(Choice extractor, String rendering) implements Errand<List<Wanted>, Harvest> {
        @Override
        public void run(Iterable<List<Wanted>> runs, Site<Harvest> site) throws IOException {
            LeasedExtractor leased = site.service(Juxta.class).extractor(extractor, site.job());
            for (List<Wanted> run : runs) {
                Share share = new Share(new ArrayList<>(), Rendering.parse(rendering), new ConcurrentHashMap<>());
                for (Wanted wanted : run) {
                    share.add(wanted, site.service(Imaging.class).list(wanted.file, Arguments.NONE, site.job()));
                }
                SceneCollection scenes = leased.extract(share, share.images, share.rendering);
                site.send(new Harvest(Packs.of(scenes.scenes(), Optional.empty()), Map.copyOf(share.faults)));
            }
        }
    }

    /** An executor's images. It leaves to the driver what becomes of bad ones. */
    private record Share(List<ImageEntry> images, Rendering rendering, Map<String, String> faults) implements ImageSet {
        void add(Wanted wanted, ImageSet ofFile) {
            String anyId = wanted.images.keySet().iterator().next();
            String folder = anyId.substring(0, anyId.lastIndexOf('/') + 1);
            for (ImageEntry entry : ofFile.images()) {
                Map<String, String> descriptors = wanted.images.get(folder + entry.id());
                if (descriptors != null) {
                    images.add(new Renamed(folder + entry.id(), descriptors, entry));
                }
            }
        }

        @Override
        public boolean read(ImageEntry entry, Consumer<Image> work) {
            try (Image image = entry.open()) {
                work.accept(image);
                return true;
            } catch (InputException fault) {
                faults.put(entry.id(), String.valueOf(fault.getMessage()));
                return false;
            }
        }
    }

    private record Renamed(String id, Map<String, String> descriptors, ImageEntry entry) implements ImageEntry {
        @Override
        public Path file() {
            return entry.file();
        }

        @Override
        public Image open() {
            return entry.open();
        }
    }
}
