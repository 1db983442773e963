/** The one training loop, and what feeds it. Not part of the API. */
@NullMarked
package io.tweetsentiment.djl.internal.train;

import org.jspecify.annotations.NullMarked;
