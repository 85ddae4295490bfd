package org.juxta.engine;

import java.util.List;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.juxta.api.mine.Miner;
import org.juxta.api.read.SceneReader;
import org.juxta.api.relation.RelationModel;

/** An extension point: its name in listings, its noun in messages, and its service type. */
record Kind<E extends Extension>(String name, String noun, Class<E> type) {
    static final Kind<SceneReader> READER = new Kind<>(ExtensionInfo.READER, "reader", SceneReader.class);
    static final Kind<RelationModel> RELATION = new Kind<>(ExtensionInfo.RELATION, "model", RelationModel.class);
    static final Kind<Miner> MINER = new Kind<>(ExtensionInfo.MINER, "miner", Miner.class);
    static final List<Kind<?>> ALL = List.of(READER, RELATION, MINER);
}
