/** Rules between a pattern and a descriptor, tested across images and across units. */
@NullMarked
package org.juxta.rules.descriptor;

import org.jspecify.annotations.NullMarked;
