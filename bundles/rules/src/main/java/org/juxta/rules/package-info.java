/**
 * Rules, tested against chance. Each {@link org.juxta.rules.inquiry.RuleFamily} puts forward candidates with p-values. One
 * control of the false discovery rate, one removal of repeats and one ranking then serve them all.
 */
@NullMarked
package org.juxta.rules;

import org.jspecify.annotations.NullMarked;
