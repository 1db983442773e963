package io.tweetsentiment.stats;

import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which words moved a prediction, for any classifier, by classifying the tweet again without
 * each word. Immutable and thread-safe.
 *
 * <p>It costs one prediction per word. A text of more than {@value #PASSAGE_WORDS} words and marks
 * is cut into passages, and a word's effect is on its own passage, so time is linear in the length.
 * Words that repeat one another's message each show less than they would alone.
 */
public final class Explainer {
  private static final int PASSAGE_WORDS = 100;

  private final SentimentClassifier classifier;

  /** Creates an explainer, which is usable while the classifier is open. */
  public Explainer(SentimentClassifier classifier) {
    this.classifier = classifier;
  }

  /** Explains one tweet. */
  public Explanation explain(Tweet tweet) {
    return explainAll(List.of(tweet)).get(0);
  }

  /** Returns one explanation per tweet, in order. Faster per tweet than single calls. */
  public List<Explanation> explainAll(List<Tweet> tweets) {
    List<Draft> drafts = tweets.stream().map(Draft::new).toList();
    Iterator<Question> questions = drafts.stream().flatMap(Draft::questions).iterator();
    Batches.classify(classifier, questions, q -> q.tweet.get(), (q, p) -> q.answer.accept(p));
    return drafts.stream().map(Draft::explanation).toList();
  }

  /** A text to classify, made only when its batch is due, and what to do with the prediction. */
  private record Question(Supplier<Tweet> tweet, Consumer<Prediction> answer) {}

  /** One tweet's explanation, filled in as its questions are answered in order. */
  private static final class Draft {
    private final Tweet tweet;
    private final List<Explanation.Contribution> contributions = new ArrayList<>();
    private @Nullable Prediction whole;
    private double passageScore;

    Draft(Tweet tweet) {
      this.tweet = tweet;
    }

    Stream<Question> questions() {
      List<Question> questions = new ArrayList<>();
      questions.add(new Question(() -> tweet, this::setWhole));
      List<Omission> words = Omission.of(tweet);
      int first = 0;
      while (first < words.size()) {
        int next = endOfPassage(words, first);
        int from = first == 0 ? 0 : words.get(first - 1).end();
        int to = next == words.size() ? tweet.text().length() : words.get(next - 1).end();
        if (words.size() > PASSAGE_WORDS) {
          questions.add(ask(() -> tweet.text().substring(from, to), p -> passageScore = p.score()));
        }
        for (Omission word : words.subList(first, next)) {
          questions.add(ask(() -> word.applyTo(tweet.text(), from, to), p -> note(word, p)));
        }
        first = next;
      }
      return questions.stream();
    }

    Explanation explanation() {
      return new Explanation(Objects.requireNonNull(whole), contributions);
    }

    /** Prefers the end of a sentence, so that a word stays with those that it acts on. */
    private int endOfPassage(List<Omission> words, int first) {
      int limit = first + PASSAGE_WORDS;
      if (limit >= words.size()) {
        return words.size();
      }
      for (int end = limit; end > first + PASSAGE_WORDS / 2; end--) {
        if (".!?".indexOf(tweet.text().charAt(words.get(end - 1).end() - 1)) >= 0) {
          return end;
        }
      }
      return limit;
    }

    private Question ask(Supplier<String> text, Consumer<Prediction> answer) {
      return new Question(() -> new Tweet(text.get(), tweet.topic()), answer);
    }

    private void setWhole(Prediction prediction) {
      whole = prediction;
      passageScore = prediction.score();
    }

    private void note(Omission word, Prediction without) {
      String text = tweet.text().substring(word.start(), word.end());
      contributions.add(
          new Explanation.Contribution(
              text, word.start(), word.end(), passageScore - without.score()));
    }
  }
}
