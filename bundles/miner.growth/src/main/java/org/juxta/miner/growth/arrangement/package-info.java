/**
 * Mines arrangements by growing them one object at a time.
 *
 * <p>The objects of each scene are put in one order ({@link OrderedScenes}), so every set of objects is met once, and
 * spells a {@link Spelling}: labels and relations in that order. Each occurrence of a spelling keeps a row of the later
 * objects, each tagged with the extension that it would make ({@link Rows}). Two entries of a row and their relation
 * spell a pattern two objects larger, so counting needs one look-up for a pair, whatever the size ({@link PairCounter}).
 * In a crowded scene, many rows are counted at once ({@link RowBundle}).
 *
 * <p>Where the model leaves objects of one label unordered, an arrangement has several spellings. These agree up to the
 * relations that {@link Ties} calls alike, so spellings that agree so far are grown together, as one branch, and their
 * counts are merged ({@link Selection}). Under a model that orders all objects, each branch has one spelling.
 */
@NullMarked
package org.juxta.miner.growth.arrangement;

import org.jspecify.annotations.NullMarked;
