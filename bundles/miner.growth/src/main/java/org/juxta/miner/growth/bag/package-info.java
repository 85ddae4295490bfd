/**
 * Mines bags where each scene counts once.
 *
 * <p>"At least n of this item" is a column ({@link Columns}), which makes bags sets. The search picks a column of a
 * {@link Table}, and goes on in the table of the rows that have it and the columns after it. Tables are lists of rows
 * while they are sparse, and bit matrices from then on. A column that every row has is <em>perfect</em>: it leaves the
 * table, and the {@link Bag} reports each pattern with and without it. A bag is closed if it has all perfect columns, so
 * a search for those also carries the columns before the picked one, and turns back where one of them is perfect.
 */
@NullMarked
package org.juxta.miner.growth.bag;

import org.jspecify.annotations.NullMarked;
