package org.juxta.api.scene;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What is known of scenes, apart from their objects. */
record SceneColumns(List<String> ids, SparseColumn<Frame> sizes, Map<String, SparseColumn<String>> descriptors) {
    /** Columns without values for the scenes that some names number, also those that come later. */
    static SceneColumns of(Names ids) {
        return new SceneColumns(ids.list(), new SparseColumn<>(), new TreeMap<>());
    }

    SceneColumns withDescriptors(Map<String, SparseColumn<String>> changed) {
        return new SceneColumns(ids, sizes, changed);
    }
}
