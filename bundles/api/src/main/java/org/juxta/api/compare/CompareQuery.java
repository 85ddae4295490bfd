package org.juxta.api.compare;

import org.juxta.api.rule.RuleQuery;

/**
 * Which groups to compare, and on what.
 *
 * @param by the descriptor whose values are the groups
 * @param scope the model, radius, shuffling, size, required and excluded names, false discovery rate and top, which
 *     mean what they do for rules
 */
public record CompareQuery(String by, RuleQuery scope) {}
