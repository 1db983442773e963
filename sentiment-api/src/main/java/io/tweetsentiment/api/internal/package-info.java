/** Plumbing that the other modules share. It is not API. */
@NullMarked
package io.tweetsentiment.api.internal;

import org.jspecify.annotations.NullMarked;
