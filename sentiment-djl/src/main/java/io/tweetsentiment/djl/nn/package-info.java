/** The networks, as DJL blocks that also work with DJL's own trainer and predictor. */
@NullMarked
package io.tweetsentiment.djl.nn;

import org.jspecify.annotations.NullMarked;
