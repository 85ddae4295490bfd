/** Rules about the neighbours and regions of objects in crowded scenes, tested against shuffled labels. */
@NullMarked
package org.juxta.rules.neighbour;

import org.jspecify.annotations.NullMarked;
