package org.juxta.api.mine;

import java.util.Optional;
import org.juxta.api.Job;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extension.Extension;
import org.osgi.annotation.versioning.ConsumerType;

/** Finds frequent patterns. Any two miners that accept a task find the same. Its name is what {@code --miner} takes. */
@ConsumerType
public interface Miner extends Extension {
    /**
     * Why this miner cannot do a task, to follow its name: "mines bags only". Empty if it can. Refuse every kind of
     * task that you do not know, since more may be added.
     */
    Optional<String> refusal(MiningTask task);

    /** Gives the sink every frequent pattern of an accepted task, once, calling {@link Job#check} as it goes. */
    void mine(MiningTask task, Arguments arguments, PatternSink sink, Job job);
}
