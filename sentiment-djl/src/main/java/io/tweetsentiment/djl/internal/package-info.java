/** Helpers shared by this module's packages. Not part of the API. */
@NullMarked
package io.tweetsentiment.djl.internal;

import org.jspecify.annotations.NullMarked;
