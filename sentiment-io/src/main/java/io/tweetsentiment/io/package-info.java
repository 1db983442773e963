/** Tweet files in, result files out. */
@NullMarked
package io.tweetsentiment.io;

import org.jspecify.annotations.NullMarked;
