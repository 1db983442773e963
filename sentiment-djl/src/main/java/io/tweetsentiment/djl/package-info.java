/** The networks as DJL blocks, their training, word vectors and the model file. */
@NullMarked
package io.tweetsentiment.djl;

import org.jspecify.annotations.NullMarked;
