package org.juxta.api.query;

import java.util.List;
import java.util.Optional;
import org.juxta.api.Usage;
import org.juxta.api.relation.Radius;
import org.juxta.api.scene.SceneCollection;

/**
 * The answer to a {@link Query}.
 *
 * @param images those in which it holds, by their ids
 * @param model the name of the relation model
 * @param radius how far apart the objects of a match may be
 * @param usages the extensions that took part
 */
public record MatchSet(
        SceneCollection scenes,
        Query query,
        List<ImageMatches> images,
        String model,
        Optional<Radius> radius,
        List<Usage> usages) {
    public MatchSet {
        images = List.copyOf(images);
        usages = List.copyOf(usages);
    }

    public long matchCount() {
        return images.stream().mapToLong(image -> image.matches().size()).sum();
    }

    @Override
    public String toString() {
        return images.size() + (images.size() == 1 ? " image with " : " images with ") + query;
    }
}
