package org.juxta.api.rule;

import java.util.Optional;

/**
 * Why a rule is believed.
 *
 * @param nullModel what "chance" meant, in a few words
 * @param witnesses the images that meet the rule's condition, or their units where units were chosen
 * @param pAdjusted the lowest false discovery rate at which the rule is significant
 * @param score what rules are ranked by: the Wilson lower bound of the confidence, less the expected
 *     confidence; halved for a rule about labels alone under a relation model. For neighbours and regions, log2 of
 *     the ratio of the two.
 * @param enrichment for a rule about two neighbours, or about a region
 */
public record Evidence(
        String nullModel,
        int witnesses,
        double pValue,
        double pAdjusted,
        double score,
        Optional<Enrichment> enrichment) {}
