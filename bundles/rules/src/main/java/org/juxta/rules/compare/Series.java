package org.juxta.rules.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One value for each member of a panel that has one.
 *
 * @param readings by member
 */
record Series(Law law, List<Reading> readings) {
    /** How a value would vary if only the counting of objects made it. */
    enum Law {
        /** A count divided by its size. */
        RATE,
        /** The part of so many things that have a property. */
        SHARE;

        double variance(double mean, double size) {
            return (this == SHARE ? mean * (1 - mean) : mean) / size;
        }

        /** The mean of some readings, kept half an object away from what it cannot pass. */
        double centre(List<Reading> readings) {
            double least = 0.5 / readings.stream().mapToDouble(Reading::size).sum();
            double mean = Math.max(
                    least,
                    readings.stream().mapToDouble(Reading::value).average().orElse(0));
            return this == SHARE ? Math.min(1 - least, mean) : mean;
        }
    }

    record Reading(int member, double value, double size) {}

    /** The rates of the members that a test accepts. */
    static Series ofRates(int members, IntPredicate present, IntToDoubleFunction value, IntToDoubleFunction size) {
        return new Series(
                Law.RATE,
                IntStream.range(0, members)
                        .filter(present)
                        .mapToObj(
                                member -> new Reading(member, value.applyAsDouble(member), size.applyAsDouble(member)))
                        .toList());
    }

    /**
     * The readings of two groups. Units that are in both are set against themselves if they are many, and are left
     * out if they are few: their two values are not independent.
     */
    Samples samples(Panel panel, Panel.Pairing pairing) {
        List<List<Reading>> single = List.of(new ArrayList<>(), new ArrayList<>());
        List<List<Reading>> paired = List.of(new ArrayList<>(), new ArrayList<>());
        int lastUnit = -1;
        for (Reading reading : readings) {
            Panel.Member member = panel.members().get(reading.member);
            if (member.group() == pairing.group() || member.group() == pairing.reference()) {
                int side = member.group() == pairing.group() ? 0 : 1;
                if (member.unit() == lastUnit) {
                    List<Reading> other = single.get(1 - side);
                    paired.get(1 - side).add(other.remove(other.size() - 1));
                }
                (member.unit() == lastUnit ? paired : single).get(side).add(reading);
                lastUnit = member.unit();
            }
        }
        boolean arePaired = paired.get(0).size()
                >= Math.min(single.get(0).size(), single.get(1).size());
        List<List<Reading>> used = arePaired ? paired : single;
        return new Samples(law, used.get(0), used.get(1), arePaired);
    }
}
