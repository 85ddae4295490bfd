/**
 * Indexes of image vectors, and exact search in them.
 *
 * <p>An index is a folder with a {@link org.juxta.retrieval.Manifest} and {@link org.juxta.retrieval.Segment}s. No
 * file is ever changed: a run writes new segments, and then replaces the manifest.
 */
@NullMarked
package org.juxta.retrieval;

import org.jspecify.annotations.NullMarked;
