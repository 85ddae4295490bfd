/** Rules about labels alone, tested against labels shuffled among images. */
@NullMarked
package org.juxta.rules.label;

import org.jspecify.annotations.NullMarked;
