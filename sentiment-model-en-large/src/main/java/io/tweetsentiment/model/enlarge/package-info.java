/** The bundled English transformer model. */
@NullMarked
package io.tweetsentiment.model.enlarge;

import org.jspecify.annotations.NullMarked;
