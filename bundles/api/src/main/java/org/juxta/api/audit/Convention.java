package org.juxta.api.audit;

import java.util.Optional;
import org.juxta.api.query.Query;

/**
 * A rule that an audit checked.
 *
 * @param text as it stands in a rule file
 * @param query the rule as data; none for the check for duplicates
 * @param checked the objects that it applies to, or the images for a rule about images
 * @param broken those of them that break it
 */
public record Convention(String text, Optional<Query> query, long checked, long broken) {}
