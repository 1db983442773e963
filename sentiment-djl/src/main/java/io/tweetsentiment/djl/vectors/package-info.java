/** Word vectors: read from and written to text files, or learned from unlabelled tweets. */
@NullMarked
package io.tweetsentiment.djl.vectors;

import org.jspecify.annotations.NullMarked;
