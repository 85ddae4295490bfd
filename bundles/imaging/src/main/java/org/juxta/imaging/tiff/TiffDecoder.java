package org.juxta.imaging.tiff;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import org.juxta.api.image.MapTransform;
import org.juxta.api.image.Window;
import org.juxta.imaging.raster.BytePlane;
import org.juxta.imaging.raster.Colours;
import org.juxta.imaging.raster.Decoder;
import org.juxta.imaging.raster.Header;
import org.juxta.imaging.raster.Plane;
import org.juxta.imaging.raster.RecentBytes;

/** Reads only the blocks that a window touches. */
final class TiffDecoder implements Decoder {
    private final FileChannel file;
    private final Page page;
    private final RecentBytes recent = new RecentBytes();

    TiffDecoder(Path path, Page page) throws IOException {
        this.file = FileChannel.open(path);
        this.page = page;
    }

    @Override
    public Header header() {
        return page.header();
    }

    @Override
    public Plane[] read(Window window, int[] bands) throws IOException {
        Plane[] planes = new Plane[bands.length];
        for (int index = 0; index < bands.length; index++) {
            planes[index] = read(window, bands[index]);
        }
        return planes;
    }

    private Plane read(Window window, int band) throws IOException {
        Blocks mask = page.mask();
        if (mask != null && band == header().bands()) {
            return mask.read(file, recent, window, 0, 0);
        }
        if (!page.inks()) {
            return stored(window, band);
        }
        return new BytePlane(
                Colours.fromInk(stored(window, band).bytes(), stored(window, 3).bytes()));
    }

    private Plane stored(Window window, int band) throws IOException {
        return page.blocks().read(file, recent, window, band, nodata());
    }

    @Override
    public double nodata() {
        return page.nodata();
    }

    @Override
    public Optional<MapTransform> mapTransform() {
        return page.transform();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
