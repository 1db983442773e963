/** Long runs that show whether resident memory grows. */
@NullMarked
package io.tweetsentiment.benchmarks.soak;

import org.jspecify.annotations.NullMarked;
