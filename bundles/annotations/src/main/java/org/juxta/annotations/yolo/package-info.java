/** YOLO's label files. */
@NullMarked
package org.juxta.annotations.yolo;

import org.jspecify.annotations.NullMarked;
