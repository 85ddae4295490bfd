/** The file systems of Hadoop as read-only ones of Java, so that every reader works on them. */
@NullMarked
package org.juxta.spark.files;

import org.jspecify.annotations.NullMarked;
