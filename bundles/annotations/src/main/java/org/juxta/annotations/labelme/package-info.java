/** LabelMe's JSON. */
@NullMarked
package org.juxta.annotations.labelme;

import org.jspecify.annotations.NullMarked;
