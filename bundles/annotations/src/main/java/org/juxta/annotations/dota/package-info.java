/** DOTA's oriented boxes. */
@NullMarked
package org.juxta.annotations.dota;

import org.jspecify.annotations.NullMarked;
