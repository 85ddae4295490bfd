package org.juxta.shell.command;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.juxta.api.Job;
import org.juxta.api.store.Stores;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Add images or annotations to a store",
            "Images that the store has are skipped, and those that changed are replaced. Any INPUT can then be the store. "
                    + "Later additions use the extractor and the options of the first."
        },
        footer = {"  add scans.store incoming --tile 8", "  add scans.store incoming", "  mine scans.store"})
final class AddCommand implements ShellCommand {
    @Parameters(index = "0", paramLabel = "STORE", description = "The store's file, which is made if it is missing")
    private Path store;

    @Parameters(index = "1", paramLabel = "INPUT", description = "A file or folder of images or annotations")
    private String input;

    @Option(names = "--replace", description = "Replace annotations of the same images from other inputs")
    private boolean replace;

    @Mixin
    private ReadingOptions reading;

    @Mixin
    private SparkOption spark;

    @Override
    public @Nullable Object run(Invocation call) {
        ReadingOptions.requireNamed(input);
        Job job = reading.job(call);
        Stores.Request request = new Stores.Request(
                reading.reader(), reading.extractor(), reading.choice(call).arguments(), replace);
        Stores.Addition done = call.service(Stores.class, "store").add(store, spark.path(call, input), request, job);
        job.note(String.format(
                Locale.ROOT,
                "images: %,d added, %,d replaced, %,d unchanged; the store has %,d%s",
                done.added(),
                done.replaced(),
                done.unchanged(),
                done.total(),
                SparkOption.where(job)));
        return null;
    }
}
