/** XML as small trees, for VOC and CVAT. */
@NullMarked
package org.juxta.annotations.xml;

import org.jspecify.annotations.NullMarked;
