package io.tweetsentiment.djl.internal.train;

import static io.tweetsentiment.api.Scale.THREE_POINT;

import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.preprocess.DistantLabels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lessons in what labelled tweets hardly show: negation, contrast, expectation against outcome,
 * emoji, and which of two opinions belongs to the topic. Some come from a grammar and some are real
 * tweets, altered. Their labels are soft, and follow from how they were made.
 */
public final class GeneratedSentences {
  private static final Target POSITIVE = target(0.02, 0.06, 0.92);
  private static final Target NEGATIVE = target(0.92, 0.06, 0.02);
  private static final Target NEUTRAL = target(0.05, 0.9, 0.05);
  private static final Target NOT_POSITIVE = target(0.85, 0.13, 0.02);
  private static final Target NOT_NEGATIVE = target(0.03, 0.27, 0.7);

  /** One round makes about 24 lessons; this many real tweets earn one round. */
  private static final int TWEETS_PER_ROUND = 80;

  private static final int LONGEST_NEGATED = 90;
  private static final Pattern SUBJECT = Pattern.compile("\\b(?:the|this|my) (?:new )?(\\w+)");
  private static final List<String> NAMES =
      List.of(
          "Velmo", "Tarnix", "@user", "Amazon", "Google", "Samsung", "Nike", "Brindle", "Okto",
          "Sony", "Uber", "Delta");

  private final Grammar grammar;
  private final Random random;
  private final List<Lesson> lessons = new ArrayList<>();

  private GeneratedSentences(long seed) {
    random = new Random(seed);
    grammar = new Grammar(random);
  }

  /** Returns lessons in proportion to the real training tweets, from which some are made. */
  public static List<Lesson> from(List<LabelledSet> real, long seed) {
    List<LabelledTweet> tweets =
        real.stream().flatMap(set -> set.on(THREE_POINT).tweets().stream()).toList();
    List<String> neutral =
        tweets.stream()
            .filter(t -> t.label() == Sentiment.NEUTRAL && t.tweet().topic() == null)
            .map(t -> t.tweet().text())
            .toList();
    List<LabelledTweet> topical = tweets.stream().filter(t -> t.tweet().topic() != null).toList();
    GeneratedSentences generator = new GeneratedSentences(seed);
    for (int round = 0; round <= tweets.size() / TWEETS_PER_ROUND; round++) {
      generator.fromGrammar();
      generator.twoTopics();
      generator.twoTopics();
      generator.withLoadedName(topical);
      generator.withMark(Sentiment.POSITIVE, POSITIVE, neutral);
      generator.withMark(Sentiment.NEGATIVE, NEGATIVE, neutral);
    }
    generator.negate(tweets, Sentiment.POSITIVE, "good", NOT_POSITIVE);
    generator.negate(tweets, Sentiment.NEGATIVE, "bad", NOT_NEGATIVE);
    return generator.lessons;
  }

  private void fromGrammar() {
    for (int i = 0; i < 3; i++) {
      add("{positive}", POSITIVE);
      add("{negative}", NEGATIVE);
      add("{neutral}", NEUTRAL);
      add("{negatedPositive}", NOT_POSITIVE);
      add("{negatedNegative}", NOT_NEGATIVE);
    }
  }

  /** Adds a sentence, now and then as one about a topic. */
  private void add(String pattern, Target target) {
    String text = grammar.expand(pattern);
    Matcher subject = SUBJECT.matcher(text);
    boolean aboutTopic = random.nextInt(5) == 0 && subject.find();
    String topic = aboutTopic ? subject.group(1) : null;
    lessons.add(new Lesson(new Tweet(text, aboutTopic && !subject.find() ? topic : null), target));
  }

  /** Adds one sentence twice, once about each of its topics. */
  private void twoTopics() {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    String liked = names.get(0);
    String disliked = names.get(1);
    String praise = grammar.expand("{likes}").replace("$", liked);
    String blame = grammar.expand("{dislikes}").replace("$", disliked);
    String text =
        switch (random.nextInt(10)) {
          case 0 -> liked + " {beats} " + disliked;
          case 1 -> disliked + " {trails} " + liked;
          case 2, 3, 4, 5 -> praise + " {join} " + blame;
          default -> blame + " {join} " + praise;
        };
    text = grammar.expand("{open} " + text + " {stop}");
    lessons.add(new Lesson(Tweet.about(liked, text), POSITIVE));
    lessons.add(new Lesson(Tweet.about(disliked, text), NEGATIVE));
  }

  /** Adds texts about a topic whose own name has a sentiment, which must not count. */
  private void withLoadedName(List<LabelledTweet> topical) {
    String name = grammar.expand("{title}");
    addAbout(name, "{mentions}", NEUTRAL);
    boolean liked = random.nextBoolean();
    addAbout(name, liked ? "{likes}" : "{dislikes}", liked ? POSITIVE : NEGATIVE);
    if (!topical.isEmpty()) {
      LabelledTweet real = grammar.pick(topical);
      String topic = Objects.requireNonNull(real.tweet().topic());
      String other = grammar.expand("{title}");
      String text =
          real.tweet()
              .text()
              .replaceAll("(?i)" + Pattern.quote(topic), Matcher.quoteReplacement(other));
      if (text.contains(other) && text.length() <= Tweet.MAX_LENGTH) {
        Target target = Target.of(THREE_POINT, real.label(), Target.MAIN_HEADS);
        lessons.add(new Lesson(Tweet.about(other, text), target));
      }
    }
  }

  private void addAbout(String name, String pattern, Target target) {
    String text = grammar.expand("{open} " + pattern + " {stop}").replace("$", name);
    lessons.add(new Lesson(Tweet.about(name, text), target));
  }

  /** Adds a neutral text that takes its sentiment from an emoji or emoticon. */
  private void withMark(Sentiment sentiment, Target target, List<String> neutral) {
    boolean real = !neutral.isEmpty() && random.nextInt(3) == 0;
    String text = real ? grammar.pick(neutral) : grammar.expand("{caption}");
    String mark = " " + grammar.pick(DistantLabels.marks(sentiment));
    if (text.length() < Tweet.MAX_LENGTH / 2) {
      lessons.add(new Lesson(Tweet.of(text + mark.repeat(random.nextInt(4) == 0 ? 3 : 1)), target));
    }
  }

  /** Negates the short tweets whose one polar word is an adjective after "is" or the like. */
  private void negate(
      List<LabelledTweet> tweets, Sentiment label, String adjectives, Target target) {
    String polar = String.join("|", grammar.alternatives(adjectives));
    Pattern statement =
        Pattern.compile(
            "(?i)\\b(is|was|are|were|am|it's|that's|i'm) ((?:so |very |really |too )?(?:"
                + polar
                + "))\\b");
    Pattern otherOpinion =
        Pattern.compile(
            "(?i)n't|\\b(?:not|no|never|but|love|hate|thanks?|" + polar + ")\\b|[:;]-?[()D]");
    for (LabelledTweet labelled : tweets) {
      String text = labelled.tweet().text();
      Matcher match = statement.matcher(text);
      if (labelled.label() == label
          && text.length() <= LONGEST_NEGATED
          && match.find()
          && otherOpinion.matcher(text).results().count() == 1) {
        lessons.add(
            new Lesson(
                new Tweet(match.replaceFirst("$1 not $2"), labelled.tweet().topic()), target));
      }
    }
  }

  private static Target target(double negative, double neutral, double positive) {
    return new Target(THREE_POINT, List.of(negative, neutral, positive), Target.MAIN_HEADS);
  }
}
