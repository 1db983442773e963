package consumer;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Prevalence;
import io.tweetsentiment.api.Quantifier;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.stats.Quantifiers;
import java.util.List;

/** What a new user writes first. */
public final class Snippet {
  public static void main(String[] args) {
    List<Tweet> tweets =
        List.of(
            Tweet.about("Zorb", "So glad I moved to Zorb, I love it"),
            Tweet.about("Quix", "Quix is the worst, I hate it"));
    try (SentimentClassifier classifier = SentimentClassifier.load()) {
      Prediction p = classifier.classify("Not bad at all 😍");
      System.out.println("scored " + (Math.abs(p.score()) <= 1));
      System.out.println("likeliest " + (p.probability(p.label()) >= 1.0 / 3));
      classifier.classifyAll(tweets).forEach(each -> System.out.println(each.label().name()));

      Quantifier quantifier = Quantifiers.standard(classifier);
      Prevalence shares = quantifier.quantify(tweets);
      System.out.println("share " + (shares.share(Sentiment.NEGATIVE) > 0));
      shares.interval(Sentiment.NEGATIVE);
      System.out.println("topics " + quantifier.quantifyByTopic(tweets).size());
    }
  }
}
