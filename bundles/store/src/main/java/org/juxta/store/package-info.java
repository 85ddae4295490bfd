/** Stores on SQLite. docs/store.md describes their format. */
@NullMarked
package org.juxta.store;

import org.jspecify.annotations.NullMarked;
