package org.juxta.miner.growth.bag;

/**
 * What one search reports.
 *
 * @param closed whether only bags that have all their perfect columns are wanted
 * @param maximal whether, of the closed ones, only those are wanted that no frequent column can join
 */
record Goal(int minCount, int minSize, int maxSize, boolean closed, boolean maximal) {}
