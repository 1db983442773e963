package io.tweetsentiment.examples;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.io.TweetFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Trains a new model and fine-tunes the bundled one. Arguments: labelled tweets, model to write.
 */
public final class TrainAndFineTune {
  public static void main(String[] args) throws IOException {
    LabelledSet tweets = TweetFile.of(Path.of(args[0])).labelled();
    Path file = Path.of(args[1]);

    // From nothing. A good model takes thousands of tweets, and word vectors help.
    SentimentModel fresh =
        Training.of(Recipe.standard()).on(tweets).schedule(s -> s.withEpochs(5)).seed(7).run();
    System.out.println("New: " + fresh.provenance().validation());

    // From the bundled model, which is the better start for a few hundred.
    SentimentModel tuned = Training.from(SentimentModel.bundled("en")).on(tweets).seed(7).run();
    System.out.println("Fine-tuned: " + tuned.provenance().validation());
    tuned.save(file);

    try (SentimentClassifier classifier = SentimentModel.read(file).classifier()) {
      System.out.println(classifier.classify("Love the new update"));
    }
  }
}
