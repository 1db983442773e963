/** What is computed from the predictions of any classifier: shares, measures, explanations. */
@NullMarked
package io.tweetsentiment.stats;

import org.jspecify.annotations.NullMarked;
