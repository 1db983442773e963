/** From raw text to tokens: normalizing, topic masking, labels from emoticons and emoji. */
@NullMarked
package io.tweetsentiment.preprocess;

import org.jspecify.annotations.NullMarked;
