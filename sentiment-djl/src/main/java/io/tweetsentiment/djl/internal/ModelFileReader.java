package io.tweetsentiment.djl.internal;

import io.tweetsentiment.api.ClassifierReader;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.djl.SentimentModel;
import java.io.IOException;
import java.io.InputStream;

/** The service entry for this module's model files. */
public final class ModelFileReader implements ClassifierReader {
  @Override
  public SentimentClassifier read(InputStream in, String name, Scale scale) throws IOException {
    return SentimentModel.read(in, name).classifier(scale);
  }
}
