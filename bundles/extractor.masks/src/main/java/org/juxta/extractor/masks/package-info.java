/** Objects from masks: images whose values are the numbers of classes or of instances. */
@NullMarked
package org.juxta.extractor.masks;

import org.jspecify.annotations.NullMarked;
