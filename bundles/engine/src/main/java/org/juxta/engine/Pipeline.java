package org.juxta.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.juxta.api.Job;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.image.Imaging;
import org.juxta.api.pipeline.Choice;
import org.juxta.api.pipeline.Juxta;
import org.juxta.api.pipeline.LeasedDescriptor;
import org.juxta.api.pipeline.LeasedExtractor;
import org.juxta.api.pipeline.LeasedMiner;
import org.juxta.api.pipeline.LeasedModel;
import org.juxta.api.scene.SceneCollection;

/** The {@link Juxta} service, over whatever extensions there are at the time of each call. */
public final class Pipeline implements Juxta {
    private final Supplier<Catalogue> catalogues;
    private final Supplier<Optional<Imaging>> imaging;
    private final RelationCache cache;

    Pipeline(Supplier<Catalogue> catalogues, Supplier<Optional<Imaging>> imaging, RelationCache cache) {
        this.imaging = imaging;
        this.catalogues = catalogues;
        this.cache = cache;
    }

    /** A pipeline over fixed extensions, for tests without a framework. */
    public static Juxta of(Extension... extensions) {
        return of(Optional.empty(), extensions);
    }

    /** The same, for tests that extract objects from images. */
    public static Juxta of(Imaging imaging, Extension... extensions) {
        return of(Optional.of(imaging), extensions);
    }

    private static Juxta of(Optional<Imaging> imaging, Extension[] extensions) {
        List<Registration<?>> registrations = new ArrayList<>();
        for (Extension extension : extensions) {
            Kind.ALL.stream()
                    .filter(kind -> kind.type().isInstance(extension))
                    .forEach(kind -> registrations.add(register(kind, extension)));
        }
        Catalogue catalogue = new Catalogue(registrations, List.of());
        return new Pipeline(() -> catalogue, () -> imaging, new RelationCache());
    }

    private static <E extends Extension> Registration<E> register(Kind<E> kind, Extension extension) {
        return new Registration<>(kind, kind.type().cast(extension), new Origin("0.0.0", ExtensionInfo.BUILT_IN, 0));
    }

    @Override
    public List<ExtensionInfo> extensions() {
        return catalogues.get().list();
    }

    @Override
    public SceneCollection read(Path input, Choice reader, Job job) {
        return new Reading(catalogue(job), imaging.get(), input, job).read(reader);
    }

    @Override
    public Optional<String> readerOf(Path input, Job job) {
        return new Reading(catalogue(job), imaging.get(), input, job).readerName();
    }

    @Override
    public boolean isImages(Path input, Job job) {
        return new Reading(catalogue(job), imaging.get(), input, job).isImages();
    }

    @Override
    public LeasedModel model(Choice model, SceneCollection scenes, Job job) {
        return ModelLease.open(catalogue(job), model, scenes, cache, job);
    }

    @Override
    public LeasedExtractor extractor(Choice extractor, Job job) {
        return new ExtractorLease(catalogue(job), imaging.get(), extractor, job);
    }

    @Override
    public LeasedMiner miner(Choice miner, Job job) {
        return new MinerLease(catalogue(job), miner, job);
    }

    @Override
    public LeasedDescriptor descriptor(Choice descriptor, Job job) {
        return new DescriptorLease(catalogue(job), descriptor, job);
    }

    private Catalogue catalogue(Job job) {
        Catalogue catalogue = catalogues.get();
        catalogue.noteRefusals(job);
        job.whenMemoryIsShort(cache::clear);
        return catalogue;
    }
}
