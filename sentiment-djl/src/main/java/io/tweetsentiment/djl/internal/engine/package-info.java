/** Starting PyTorch, and the threads that call it. Not part of the API. */
@NullMarked
package io.tweetsentiment.djl.internal.engine;

import org.jspecify.annotations.NullMarked;
