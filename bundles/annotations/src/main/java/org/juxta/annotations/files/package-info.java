/** What the readers share: folders, text, numbers, and the handling of bad input. */
@NullMarked
package org.juxta.annotations.files;

import org.jspecify.annotations.NullMarked;
