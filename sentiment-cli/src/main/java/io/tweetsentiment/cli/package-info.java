/** The command line and the HTML report. */
@NullMarked
package io.tweetsentiment.cli;

import org.jspecify.annotations.NullMarked;
