package org.juxta.api.compare;

import java.util.Optional;
import org.juxta.api.rule.RuleQuery;

/**
 * Which groups to compare, and on what.
 *
 * @param by the descriptor whose values are the groups
 * @param reference the group that each other one is set against; without it, each is set against each
 * @param scope the model, radius, shuffling, size, required and excluded names, false discovery rate and top, which
 *     mean what they do for rules
 */
public record CompareQuery(String by, Optional<String> reference, RuleQuery scope) {}
