/** The commands behind the accuracy tables in the docs. */
@NullMarked
package io.tweetsentiment.benchmarks.reproduce;

import org.jspecify.annotations.NullMarked;
