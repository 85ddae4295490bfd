/** The miners that go level by level: Apriori, 9DLT-Miner and MaxOccur. They share one loop, {@code Levels}. */
@NullMarked
package org.juxta.miner.levelwise;

import org.jspecify.annotations.NullMarked;
