/** What {@code run.py} times inside a JVM. Each benchmark takes its file or folder as the parameter {@code input}. */
@NullMarked
package org.juxta.benchmarks;

import org.jspecify.annotations.NullMarked;
