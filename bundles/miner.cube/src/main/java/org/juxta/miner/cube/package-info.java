/** The miner that reads the frequent bags of a table with a few categorical columns off a data cube. */
@NullMarked
package org.juxta.miner.cube;

import org.jspecify.annotations.NullMarked;
