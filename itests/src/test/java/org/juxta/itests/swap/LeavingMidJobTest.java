package org.juxta.itests.swap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.juxta.itests.swap.fixture.Fixture;
import org.juxta.itests.swap.fixture.GatedDescriptor;
import org.juxta.itests.swap.fixture.GatedExtractor;
import org.juxta.itests.swap.fixture.GatedMiner;
import org.juxta.itests.swap.fixture.GatedReader;
import org.juxta.itests.swap.fixture.VersionedModel;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;

class LeavingMidJobTest extends WorkbenchTest {
    enum Departure {
        STOP,
        UPDATE,
        UNINSTALL,
        REINSTALL,
        REMOVE
    }

    @ParameterizedTest
    @EnumSource
    void theJobEndsByNameWritesNothingAndTheShellGoesOn(Departure departure) throws Exception {
        leaveDuring(departure, VersionedModel.class, "model", "relate street --model cover+");
        leaveDuring(departure, VersionedModel.class, "model", "mine street --model ");
        leaveDuring(departure, GatedMiner.class, "miner", "patterns street --miner ");
        leaveDuring(departure, GatedReader.class, "reader", "scenes '" + bench.table + "' --from ");
        Path picture = bench.folder.resolve("picture.png");
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_BYTE_GRAY), "png", picture.toFile());
        leaveDuring(departure, GatedExtractor.class, "extractor", "relate '" + picture + "' --extractor ");
        leaveDuring(departure, GatedDescriptor.class, "descriptor", "describe '" + picture + "' --descriptor ");
    }

    private void leaveDuring(Departure departure, Class<? extends Fixture> type, String noun, String command)
            throws Exception {
        String name = noun + "-for-" + command.substring(0, command.indexOf(' '));
        bench.manager().install(bench.jar(type, name, 1));
        Path out = Files.writeString(
                Files.createDirectory(bench.folder.resolve(name)).resolve("out.csv"), "earlier");
        CompletableFuture<Boolean> arrived = new CompletableFuture<>();
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        Runnable gate = () -> {
            arrived.complete(true);
            released.join();
        };
        ServiceRegistration<Runnable> gateService = bench.runtime
                .context()
                .registerService(Runnable.class, gate, FrameworkUtil.asDictionary(Map.of("gate", true)));
        FutureTask<String> job = new FutureTask<>(() -> bench.shell(command + name + " --out '" + out + "'")) {
            @Override
            protected void done() {
                arrived.complete(false);
            }
        };
        new Thread(job).start();

        assertThat(arrived.get() ? "waiting" : job.get()).isEqualTo("waiting");
        // The job is still held at the gate, so this shows that leaving does not wait for it.
        leave(departure, type, name);
        released.complete(true);

        assertThatThrownBy(job::get)
                .hasMessageContaining(noun + " '" + name + "' 1.0.0 was stopped, updated or removed");
        gateService.unregister();
        assertThat(out).hasContent("earlier");
        assertThat(out.getParent().toFile().list()).containsExactly("out.csv");
        assertThat(relations("compass")).contains("left-of");
    }

    private void leave(Departure departure, Class<? extends Fixture> type, String name) throws Exception {
        switch (departure) {
            case STOP -> bench.bundleOf(name).stop();
            case UPDATE -> {
                try (InputStream next = Files.newInputStream(bench.jar(type, name, 2))) {
                    bench.bundleOf(name).update(next);
                }
            }
            case UNINSTALL -> bench.bundleOf(name).uninstall();
            case REINSTALL -> bench.manager().install(bench.jar(type, name, 2));
            case REMOVE -> bench.manager().remove(name);
        }
    }
}
