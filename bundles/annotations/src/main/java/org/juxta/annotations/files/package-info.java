/** What the readers share: text, numbers, outlines, and the pairing of files with images. */
@NullMarked
package org.juxta.annotations.files;

import org.jspecify.annotations.NullMarked;
