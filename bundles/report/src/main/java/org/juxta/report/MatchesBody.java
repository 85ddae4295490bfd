package org.juxta.report;

import java.util.List;
import java.util.Optional;
import org.juxta.api.query.ImageMatches;
import org.juxta.api.query.MatchSet;
import org.juxta.api.scene.Scene;
import org.juxta.report.Exhibits.Exhibit;
import org.juxta.report.Sketches.Sketch;
import org.juxta.report.Studio.Census;

/** The report of the images that match a query. */
record MatchesBody(
        String kind,
        Census census,
        String query,
        Sketch sketch,
        int images,
        long matches,
        boolean cut,
        List<Exhibit> exhibits) {
    private static final int MOST_IMAGES = 2000;
    private static final int MOST_MATCHES = 12;

    static MatchesBody of(MatchSet set, Studio studio) {
        return new MatchesBody(
                "matches",
                studio.census(),
                set.query().text(),
                studio.sketches().of(set.query(), set.radius().isPresent()),
                set.images().size(),
                set.matchCount(),
                set.images().stream().anyMatch(ImageMatches::cut),
                set.images().stream()
                        .limit(MOST_IMAGES)
                        .map(image -> exhibit(set, image, studio))
                        .toList());
    }

    private static Exhibit exhibit(MatchSet set, ImageMatches image, Studio studio) {
        Scene scene = set.scenes().scene(image.scene());
        int count = image.matches().size();
        int drawn = Math.min(count, scene.size() > Closeup.CROWD ? 1 : MOST_MATCHES);
        String tally = count
                + (image.cut() ? " or more" : "")
                + (count == 1 && !image.cut() ? " match" : " matches")
                + (drawn < count ? ", " + drawn + " marked" : "");
        return studio.exhibits()
                .of(
                        scene,
                        image.matches().stream()
                                .limit(drawn)
                                .flatMap(List::stream)
                                .toList(),
                        drawn == 1 ? set.radius() : Optional.empty(),
                        Album.note(set.query().size() > 0 ? tally : "", studio.facts(set.query(), scene)));
    }
}
