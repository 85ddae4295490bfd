/** NIfTI-1 and NIfTI-2 in single files. */
@NullMarked
package org.juxta.imaging.nifti;

import org.jspecify.annotations.NullMarked;
