/** Rules about how an anchor lies to its companions, tested against objects redrawn from other images. */
@NullMarked
package org.juxta.rules.placement;

import org.jspecify.annotations.NullMarked;
