/** The parts from which the networks are built. Not part of the API. */
@NullMarked
package io.tweetsentiment.djl.internal.layer;

import org.jspecify.annotations.NullMarked;
