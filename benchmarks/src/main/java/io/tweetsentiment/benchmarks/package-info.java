/** What the benchmark commands share. Each command has a package of its own. */
@NullMarked
package io.tweetsentiment.benchmarks;

import org.jspecify.annotations.NullMarked;
