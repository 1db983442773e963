/** From stored weights to a network that predicts. Not part of the API. */
@NullMarked
package io.tweetsentiment.djl.internal.run;

import org.jspecify.annotations.NullMarked;
