/** Arrangements within a radius, and support by participation. */
@NullMarked
package org.juxta.miner.growth.near;

import org.jspecify.annotations.NullMarked;
