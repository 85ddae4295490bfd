package org.juxta.api.scene;

import java.util.List;
import java.util.Map;

/** What is known of scenes, apart from their objects. */
record SceneColumns(List<String> ids, SparseColumn<Frame> sizes, Map<String, SparseColumn<String>> descriptors) {
    SceneColumns withDescriptors(Map<String, SparseColumn<String>> changed) {
        return new SceneColumns(ids, sizes, changed);
    }
}
