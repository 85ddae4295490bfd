/** Mines bags where scenes do not simply count once: by units, or by occurrences. */
@NullMarked
package org.juxta.miner.growth.weighed;

import org.jspecify.annotations.NullMarked;
