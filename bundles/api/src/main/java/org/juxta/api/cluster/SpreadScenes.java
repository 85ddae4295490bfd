package org.juxta.api.cluster;

import org.juxta.api.scene.Synopsis;

/** A collection that lies on the executors, with each unit in one part. */
public record SpreadScenes(Cluster cluster, Spread<ScenePack> packs, Synopsis synopsis) {}
