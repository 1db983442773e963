/** Starts a network from a pre-trained encoder. */
@NullMarked
package io.tweetsentiment.djl.internal.pretrained;

import org.jspecify.annotations.NullMarked;
