package org.juxta.rules.inquiry;

import java.util.List;

/** One form of rule, with its way of testing it against chance. */
public interface RuleFamily {
    /**
     * What a family has tested.
     *
     * @param tests all rules that it could have put forward, those that failed a threshold on the outcome included
     * @param candidates in any order; those that the inquiry does not {@linkplain Inquiry#admits admit} may be left out
     */
    public record Tested(long tests, List<Candidate> candidates) {
        public static final Tested NOTHING = new Tested(0, List.of());
    }

    /** Tests the family's rules, or {@link Tested#NOTHING} if the inquiry asks for none of them. */
    Tested test(Inquiry inquiry);
}
