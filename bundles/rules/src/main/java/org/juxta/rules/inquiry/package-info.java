/** What all families of rules share: the question, its scenes and words, and the form of an answer. */
@NullMarked
package org.juxta.rules.inquiry;

import org.jspecify.annotations.NullMarked;
