/** The extractor {@code locales}: areas of one colour, grey level or texture, found without annotations. */
@NullMarked
package org.juxta.extractor.locales;

import org.jspecify.annotations.NullMarked;
