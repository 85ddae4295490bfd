/** Matches queries against scenes, and audits collections with them. */
@NullMarked
package org.juxta.query;

import org.jspecify.annotations.NullMarked;
