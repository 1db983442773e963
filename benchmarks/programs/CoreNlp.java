import edu.stanford.nlp.neural.rnn.RNNCoreAnnotations;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/** Prints the seconds that CoreNLP takes over a file of tweets, then -1, 0 or 1 for each. */
final class CoreNlp {
  private static final int NEUTRAL = 2;
  private static final int WARM_UP = 10;

  public static void main(String[] arguments) throws IOException {
    Properties settings = new Properties();
    settings.setProperty("annotators", "tokenize,pos,parse,sentiment");
    StanfordCoreNLP pipeline = new StanfordCoreNLP(settings);
    List<String> tweets = Files.readAllLines(Path.of(arguments[0]));
    tweets.stream().limit(WARM_UP).forEach(tweet -> label(pipeline, tweet));
    long start = System.nanoTime();
    List<Integer> labels = tweets.stream().map(tweet -> label(pipeline, tweet)).toList();
    System.out.println((System.nanoTime() - start) / 1e9);
    labels.forEach(System.out::println);
  }

  /** CoreNLP labels sentences, from 0 to 4. A tweet leans as their sum does. */
  private static int label(StanfordCoreNLP pipeline, String tweet) {
    return Integer.signum(
        pipeline.processToCoreDocument(tweet).sentences().stream()
            .mapToInt(sentence -> RNNCoreAnnotations.getPredictedClass(sentence.sentimentTree()))
            .map(label -> label - NEUTRAL)
            .sum());
  }
}
