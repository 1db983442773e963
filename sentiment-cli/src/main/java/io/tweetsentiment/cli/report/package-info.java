/** The HTML reports. Templates lay out the text and bars; {@code charts.js} draws with D3. */
@NullMarked
package io.tweetsentiment.cli.report;

import org.jspecify.annotations.NullMarked;
