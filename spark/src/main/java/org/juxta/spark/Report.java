package org.juxta.spark;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.juxta.api.JuxtaException;

/** What one run of an errand had to say. */
record Report(
        int step,
        int part,
        String executor,
        List<String> notes,
        Map<String, Long> tallies,
        @Nullable JuxtaException fault)
        implements Serializable {}
