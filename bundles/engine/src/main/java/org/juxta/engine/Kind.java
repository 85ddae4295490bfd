package org.juxta.engine;

import java.util.List;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.extension.Parameter;
import org.juxta.api.extract.Extractor;
import org.juxta.api.image.Imaging;
import org.juxta.api.mine.Miner;
import org.juxta.api.read.SceneReader;
import org.juxta.api.relation.RelationModel;

/** An extension point: its name in listings, its noun in messages, its service type, and what all of its kind take. */
record Kind<E extends Extension>(String name, String noun, Class<E> type, List<Parameter<?>> common) {
    static final Kind<SceneReader> READER = new Kind<>(ExtensionInfo.READER, "reader", SceneReader.class, List.of());
    static final Kind<Extractor> EXTRACTOR = new Kind<>(
            ExtensionInfo.EXTRACTOR, "extractor", Extractor.class, List.of(Imaging.BANDS, SceneReader.SKIP_BAD));
    static final Kind<RelationModel> RELATION =
            new Kind<>(ExtensionInfo.RELATION, "model", RelationModel.class, List.of());
    static final Kind<Miner> MINER = new Kind<>(ExtensionInfo.MINER, "miner", Miner.class, List.of());
    static final Kind<ImageDescriptor> DESCRIPTOR = new Kind<>(
            ExtensionInfo.DESCRIPTOR,
            "descriptor",
            ImageDescriptor.class,
            List.of(Imaging.BANDS, SceneReader.SKIP_BAD));
    static final List<Kind<?>> ALL = List.of(READER, EXTRACTOR, RELATION, MINER, DESCRIPTOR);
}
