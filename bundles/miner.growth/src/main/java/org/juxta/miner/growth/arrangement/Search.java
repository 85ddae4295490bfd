package org.juxta.miner.growth.arrangement;

import org.juxta.api.Job;
import org.juxta.api.mine.ArrangementTask;

/** What all threads of one search share. */
record Search(
        ArrangementTask task,
        Relations relations,
        OrderedScenes scenes,
        Ties ties,
        WorkEstimates estimates,
        SpareRows.Shared spares,
        boolean countsOnly,
        Job job) {}
