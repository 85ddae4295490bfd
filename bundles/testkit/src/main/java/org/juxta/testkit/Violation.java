package org.juxta.testkit;

/**
 * A broken law.
 *
 * @param seed finds it again
 * @param input the smallest input that was found to break the law, on one or more lines
 */
public record Violation(String law, long seed, String problem, String input) {
    @Override
    public String toString() {
        return "law:     " + law + "\nseed:    " + seed + "\nproblem: " + problem + "\nsmallest input:\n"
                + input.indent(2).stripTrailing();
    }
}
