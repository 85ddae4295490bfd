/** The laws of counts under chance, and the control of false discoveries. Nothing here knows of scenes. */
@NullMarked
package org.juxta.rules.chance;

import org.jspecify.annotations.NullMarked;
