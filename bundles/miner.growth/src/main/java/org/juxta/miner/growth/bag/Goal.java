package org.juxta.miner.growth.bag;

/**
 * What one search reports.
 *
 * @param closed whether only bags that have all their perfect columns are wanted
 */
record Goal(int minCount, int minSize, int maxSize, boolean closed) {}
