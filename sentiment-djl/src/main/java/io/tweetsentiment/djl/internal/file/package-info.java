/** The model file and the formats inside it. Not part of the API. */
@NullMarked
package io.tweetsentiment.djl.internal.file;

import org.jspecify.annotations.NullMarked;
