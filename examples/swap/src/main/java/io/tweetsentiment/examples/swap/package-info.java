/** Another implementation in place of the bundled model. */
@NullMarked
package io.tweetsentiment.examples.swap;

import org.jspecify.annotations.NullMarked;
