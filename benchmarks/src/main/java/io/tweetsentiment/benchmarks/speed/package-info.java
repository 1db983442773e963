/** Time and memory through every interface, beside a network of stock DJL blocks. */
@NullMarked
package io.tweetsentiment.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
