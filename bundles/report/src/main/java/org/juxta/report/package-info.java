/**
 * A report is records written as JSON into a page whose script draws them. The script's {@code types.js} mirrors the
 * records.
 */
@NullMarked
package org.juxta.report;

import org.jspecify.annotations.NullMarked;
