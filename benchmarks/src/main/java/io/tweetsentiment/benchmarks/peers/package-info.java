/** Accuracy and speed beside the tools that one would pick instead. */
@NullMarked
package io.tweetsentiment.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
