/** COCO's JSON: boxes, polygons and run lengths. */
@NullMarked
package org.juxta.annotations.coco;

import org.jspecify.annotations.NullMarked;
