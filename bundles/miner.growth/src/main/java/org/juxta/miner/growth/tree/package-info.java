/** Shares a depth-first search among threads, and keeps its output in order. */
@NullMarked
package org.juxta.miner.growth.tree;

import org.jspecify.annotations.NullMarked;
