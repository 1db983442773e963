/** The classifier and quantifier interfaces, and the values that they exchange. */
@NullMarked
package io.tweetsentiment.api;

import org.jspecify.annotations.NullMarked;
