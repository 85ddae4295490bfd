/** Lists images, and renders what the decoders of the subpackages give. */
@NullMarked
package org.juxta.imaging;

import org.jspecify.annotations.NullMarked;
