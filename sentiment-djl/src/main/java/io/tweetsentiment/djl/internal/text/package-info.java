/** From tweets to the ids that a network reads. Not part of the API. */
@NullMarked
package io.tweetsentiment.djl.internal.text;

import org.jspecify.annotations.NullMarked;
