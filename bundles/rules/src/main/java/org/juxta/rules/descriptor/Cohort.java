package org.juxta.rules.descriptor;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.juxta.rules.inquiry.Inquiry;
import org.juxta.rules.inquiry.Site;
import org.juxta.toolkit.descriptor.DescriptorColumn;
import org.juxta.toolkit.descriptor.DescriptorItem;

/** The scenes that have a value of one descriptor, and how those values lie among the units. Immutable. */
final class Cohort {
    /** What chance may rearrange. */
    enum Design {
        /** Each unit has one image. */
        IMAGES("descriptor shuffled among images"),
        /** Most units have one value throughout. The others take no part in the test across units. */
        UNITS("descriptor shuffled among units"),
        /** Most units have several values, so each is compared with itself. */
        WITHIN_UNITS("descriptor shuffled within units, and their differences reversed");

        final String nullModel;

        Design(String nullModel) {
            this.nullModel = nullModel;
        }
    }

    /** The value of a unit whose scenes differ. */
    static final int MIXED = -2;

    private final DescriptorColumn column;
    private final List<Site> sites;
    private final BitSet places = new BitSet();
    private final Map<Integer, BitSet> placesWith = new HashMap<>();
    private final int[] valueAt;
    private final int[] unitAt;
    private final int[] valueOfUnit;
    private final int[] scenesWith;
    private final int[] unitsWith;
    private final int[] wholeUnitsWith;
    private final int unitCount;
    private final long leastCount;
    private final Design design;
    private final List<Integer> values;

    Cohort(Inquiry inquiry, DescriptorColumn column) {
        this.column = column;
        IntStream.range(0, inquiry.sites().size())
                .filter(place -> has(inquiry.sites().get(place)))
                .forEach(places::set);
        sites = places.stream().mapToObj(inquiry.sites()::get).toList();
        valueAt = sites.stream().mapToInt(this::value).toArray();
        unitAt = sites.stream().mapToInt(Site::unit).toArray();
        unitCount = Site.unitCount(sites);
        valueOfUnit = new int[Site.unitCount(inquiry.sites())];
        scenesWith = new int[column.items().size()];
        unitsWith = new int[scenesWith.length];
        wholeUnitsWith = new int[scenesWith.length];
        leastCount = inquiry.minSupport().leastOf(sites.size());
        survey();
        boolean mostlyWhole = 2 * IntStream.of(wholeUnitsWith).sum() > unitCount;
        design = unitCount == sites.size() ? Design.IMAGES : mostlyWhole ? Design.UNITS : Design.WITHIN_UNITS;
        values = IntStream.range(0, scenesWith.length)
                .filter(value -> unitsWith[value] >= Inquiry.LEAST_WITNESSES)
                .filter(value -> lowestP(value) <= inquiry.query().fdr())
                .boxed()
                .toList();
        values.forEach(value -> placesWith.put(value, new BitSet()));
        for (int at = 0, place = places.nextSetBit(0); place >= 0; at++, place = places.nextSetBit(place + 1)) {
            if (placesWith.containsKey(valueAt[at])) {
                placesWith(valueAt[at]).set(place);
            }
        }
    }

    private void survey() {
        Arrays.fill(valueOfUnit, DescriptorColumn.MISSING);
        int[] lastUnit = new int[scenesWith.length];
        Arrays.fill(lastUnit, -1);
        for (Site site : sites) {
            int value = value(site);
            scenesWith[value]++;
            if (lastUnit[value] != site.unit()) {
                lastUnit[value] = site.unit();
                unitsWith[value]++;
                valueOfUnit[site.unit()] = valueOfUnit[site.unit()] == DescriptorColumn.MISSING ? value : MIXED;
            }
        }
        IntStream.of(valueOfUnit).filter(value -> value >= 0).forEach(value -> wholeUnitsWith[value]++);
    }

    /** The p-value of the most extreme outcome that these units could give. */
    double lowestP() {
        return values.stream().mapToDouble(this::lowestP).min().orElse(1);
    }

    private double lowestP(int value) {
        return design == Design.WITHIN_UNITS
                ? Math.pow(0.5, unitsWith[value] - wholeUnitsWith[value])
                : Math.exp(-CombinatoricsUtils.binomialCoefficientLog(
                        IntStream.of(wholeUnitsWith).sum(), wholeUnitsWith[value]));
    }

    /** Whether another descriptor parts the scenes in just the same way. */
    boolean repeats(Cohort other) {
        if (sites.size() != other.sites.size() || valueCount() != other.valueCount()) {
            return false;
        }
        Map<Integer, Integer> counterparts = new HashMap<>();
        return sites.stream()
                .allMatch(site -> other.has(site)
                        && counterparts.computeIfAbsent(value(site), unused -> other.value(site)) == other.value(site));
    }

    String key() {
        return column.key();
    }

    DescriptorColumn column() {
        return column;
    }

    Design design() {
        return design;
    }

    /** The scenes that have a value, in the order of the inquiry. */
    List<Site> sites() {
        return sites;
    }

    /** The places of {@link #sites} among those of the inquiry. Read it only. */
    BitSet places() {
        return places;
    }

    /** The {@link #places} with one of the tested {@link #values}. Read it only. */
    BitSet placesWith(int value) {
        return Objects.requireNonNull(placesWith.get(value));
    }

    /** The value of one of the {@link #sites}. */
    int valueAt(int at) {
        return valueAt[at];
    }

    int unitAt(int at) {
        return unitAt[at];
    }

    int unitCount() {
        return unitCount;
    }

    /** The least count of a rule. */
    long leastCount() {
        return leastCount;
    }

    /** The values with enough units to be tested, each against all others. */
    List<Integer> values() {
        return values;
    }

    /** The number of all values. */
    int valueCount() {
        return scenesWith.length;
    }

    DescriptorItem item(int value) {
        return column.items().get(value);
    }

    boolean has(Site site) {
        return value(site) != DescriptorColumn.MISSING;
    }

    int value(Site site) {
        return column.itemOf(site.index());
    }

    int valueOfUnit(int unit) {
        return valueOfUnit[unit];
    }

    int scenesWith(int value) {
        return scenesWith[value];
    }

    int unitsWith(int value) {
        return unitsWith[value];
    }
}
