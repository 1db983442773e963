/** Short programs that use the library. Each is one file, and the build runs them all. */
@NullMarked
package io.tweetsentiment.examples;

import org.jspecify.annotations.NullMarked;
