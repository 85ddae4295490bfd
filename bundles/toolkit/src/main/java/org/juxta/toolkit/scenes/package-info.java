/** Scenes as bytes, for stores and for the way between machines; and collections made of two inputs. */
@Export
@Version("1.0.0")
@NullMarked
package org.juxta.toolkit.scenes;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
