/** PASCAL VOC's XML. */
@NullMarked
package org.juxta.annotations.voc;

import org.jspecify.annotations.NullMarked;
