package org.juxta.imaging.picture;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.ComponentSampleModel;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.spi.ServiceRegistry;

/** The JDK's own image readers, whatever plug-ins are on the class path. */
public final class Readers {
    private static final Map<String, ImageReaderSpi> PROVIDERS = providers();

    @FunctionalInterface
    public interface Use<T> {
        T of(ImageReader reader) throws IOException;
    }

    private Readers() {}

    private static Map<String, ImageReaderSpi> providers() {
        Map<String, ImageReaderSpi> providers = new HashMap<>();
        IIORegistry.getDefaultInstance()
                .getServiceProviders(ImageReaderSpi.class, false)
                .forEachRemaining(provider -> {
                    if (provider.getClass().getModule().equals(ImageIO.class.getModule())) {
                        Arrays.stream(provider.getFormatNames()).forEach(name -> providers.put(name, provider));
                    }
                });
        return providers;
    }

    /** A registry of the JDK's JPEG reader alone, for a plug-in that builds on it. The shared one stays untouched. */
    public static ServiceRegistry jpegRegistry() {
        ServiceRegistry registry =
                new ServiceRegistry(List.<Class<?>>of(ImageReaderSpi.class).iterator());
        registry.registerServiceProvider(PROVIDERS.get("jpeg"));
        return registry;
    }

    public static <T> T read(String format, byte[] bytes, Use<T> use) throws IOException {
        return read(Objects.requireNonNull(PROVIDERS.get(format)), bytes, use);
    }

    public static <T> T read(ImageReaderSpi provider, byte[] bytes, Use<T> use) throws IOException {
        ImageReader reader = provider.createReaderInstance();
        try (ByteArrayImageInputStream stream = new ByteArrayImageInputStream(bytes)) {
            reader.setInput(stream, true, true);
            return use.of(reader);
        } finally {
            reader.dispose();
        }
    }

    /** The bands of a raster that a reader made, if they are no deeper than 8 bits. */
    public static byte[][] bytes(Raster raster) {
        int size = raster.getWidth() * raster.getHeight();
        int bands = raster.getNumBands();
        byte[][] planes = new byte[bands][];
        if (raster.getSampleModel() instanceof ComponentSampleModel model
                && raster.getDataBuffer() instanceof DataBufferByte buffer
                && buffer.getNumBanks() == 1
                && buffer.getData().length == size * bands) {
            byte[] data = buffer.getData();
            Arrays.setAll(planes, band -> bands == 1 ? data : every(data, model.getBandOffsets()[band], bands));
            return planes;
        }
        int[] row = new int[raster.getWidth()];
        for (int band = 0; band < bands; band++) {
            planes[band] = new byte[size];
            for (int y = 0; y < raster.getHeight(); y++) {
                raster.getSamples(0, y, row.length, 1, band, row);
                for (int x = 0; x < row.length; x++) {
                    planes[band][y * row.length + x] = (byte) row[x];
                }
            }
        }
        return planes;
    }

    private static byte[] every(byte[] data, int first, int step) {
        byte[] plane = new byte[data.length / step];
        for (int pixel = 0, from = first; pixel < plane.length; pixel++, from += step) {
            plane[pixel] = data[from];
        }
        return plane;
    }
}
