/** The bundled English fusion model. */
@NullMarked
package io.tweetsentiment.model.en;

import org.jspecify.annotations.NullMarked;
