/** The miner {@code growth}: depth-first, on all cores. */
@NullMarked
package org.juxta.miner.growth;

import org.jspecify.annotations.NullMarked;
