/** DICOM. Only the attributes in {@code Tag} are ever kept, and none of them names a patient. */
@NullMarked
package org.juxta.imaging.dicom;

import org.jspecify.annotations.NullMarked;
