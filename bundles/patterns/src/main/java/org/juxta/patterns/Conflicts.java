package org.juxta.patterns;

import java.util.stream.Stream;
import org.juxta.api.InputException;
import org.juxta.api.pattern.PatternQuery;
import org.juxta.api.pattern.PatternQuery.Counting;
import org.juxta.api.pattern.Support;
import org.juxta.api.scene.SceneCollection;

/** Refuses the options that make no sense together. */
final class Conflicts {
    private Conflicts() {}

    /** @param related whether the model is any but {@code none} */
    static void refuse(PatternQuery query, SceneCollection scenes, boolean related) {
        boolean near = query.radius().isPresent();
        refuseIf(
                query.counting() == Counting.UNITS && scenes.unitKey().isEmpty(),
                "--count units needs --unit KEY, the descriptor that names an image's unit");
        refuseIf(
                near && query.bags() && !related,
                "under the model none a bag has no pairs for --radius to choose; drop --bag, or name a --model");
        if (query.counting() == Counting.OCCURRENCES && !query.bags()) {
            refuseIf(
                    near,
                    "--count occurrences counts bags; for neighbours use --count participation, or add --bag and a --model");
            refuseIf(related, "--count occurrences counts bags; add --bag, or --model none for labels alone");
        }
        if (query.counting() == Counting.PARTICIPATION) {
            refuseIf(query.bags(), "--count participation counts objects, which a bag forgets; drop --bag");
            refuseIf(
                    !query.descriptors().isEmpty(),
                    "--count participation counts objects, and a descriptor has none; drop --with, or use --count images or units");
            refuseIf(
                    !Stream.concat(query.minSupport().stream(), query.maxSupport().stream())
                            .allMatch(Support::isShare),
                    "--count participation takes only shares; write --min-support and --max-support as 20% or 0.2");
        }
    }

    private static void refuseIf(boolean conflict, String message) {
        if (conflict) {
            throw new InputException(message);
        }
    }
}
