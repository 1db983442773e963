/** Chooses the tweets on which {@code en-large} teaches {@code en}. */
@NullMarked
package io.tweetsentiment.benchmarks.pool;

import org.jspecify.annotations.NullMarked;
