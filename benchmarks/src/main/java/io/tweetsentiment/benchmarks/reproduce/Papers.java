package io.tweetsentiment.benchmarks.reproduce;

import static io.tweetsentiment.api.Scale.TWO_POINT;
import static io.tweetsentiment.stats.QuantificationMethod.CLASSIFY_AND_COUNT;

import io.tweetsentiment.api.Decision;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.benchmarks.Markdown;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.djl.vectors.SkipGram;
import io.tweetsentiment.stats.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The three published systems, each on its own year's data and test. */
final class Papers {
  private Papers() {}

  static void finki(Lab lab) throws IOException {
    LabelledSet testB = lab.data().semEval("2016test-BD");
    LabelledSet testC = lab.data().semEval("2016test-CE");
    Markdown.head(
        "2016 test",
        "B recall, likeliest",
        "B recall, balanced",
        "C MAE^M, likeliest",
        "C MAE^M, balanced",
        "D KLD",
        "E EMD");
    for (String name : List.of("finki", "finki-cnn", "finki-gru")) {
      Supplier<Training> start = () -> Training.of(Recipe.named(name)).vectors(lab.glove());
      Runs two =
          lab.seeds(
              name + "-two",
              testB,
              () ->
                  in2016(lab, start.get(), "{2016train-BD,2016dev-BD,201[345]*-A}", "BD")
                      .scales(TWO_POINT));
      Runs five =
          lab.seeds(
              name + "-five", testC, () -> in2016(lab, start.get(), "2016{train,dev}-CE", "CE"));
      Markdown.row(
          "`" + name + "`",
          two.byBothRules(Evaluation::macroRecall),
          five.byBothRules(Evaluation::macroAbsoluteError),
          two.cell(Decision.LIKELIEST, e -> e.shares(CLASSIFY_AND_COUNT).kld()),
          five.cell(Decision.LIKELIEST, e -> e.shares(CLASSIFY_AND_COUNT).emd()));
    }
  }

  static void stackedGru(Lab lab) throws IOException {
    LabelledSet test = lab.data().semEval("2016test-BD");
    Lab.Plan fresh = () -> Training.of(Recipe.named("stacked-gru")).vectors(lab.glove());
    Lab.Plan afterWeak =
        () -> Training.from(lab.model("stacked-gru-weak", () -> lab.distant(fresh.training())));
    String files = "{2016train-BD,2016dev-BD,2013train-A,2013dev-A}";
    Markdown.head("2016 B", "Recall, likeliest", "Recall, balanced");
    recall(
        "Labelled tweets only",
        lab.seeds("stacked-gru-plain", test, () -> in2016(lab, fresh.training(), files, "BD")));
    recall(
        "After the weak phase",
        lab.seeds("stacked-gru-full", test, () -> in2016(lab, afterWeak.training(), files, "BD")));
  }

  static void twoLayerCnn(Lab lab) throws IOException {
    LabelledSet test = lab.data().semEval("2017test-BD");
    Recipe recipe = Recipe.named("two-layer-cnn");
    Path vectors = lab.work().resolve("two-layer-cnn-vectors.txt");
    Lab.Plan embedded =
        () -> {
          if (!Files.exists(vectors)) {
            new SkipGram()
                .withPreprocessing(recipe.preprocessing())
                .train(lab.unlabelled(), done -> {})
                .write(vectors);
          }
          return Training.of(recipe).vectors(vectors);
        };
    Lab.Plan afterDistant =
        () ->
            Training.from(
                lab.model("two-layer-cnn-distant", () -> lab.distant(embedded.training())));
    Markdown.head("2017 B", "Recall, likeliest", "Recall, balanced");
    recall(
        "Supervised phase only",
        lab.seeds("two-layer-cnn-plain", test, () -> in2017(lab, Training.of(recipe))));
    recall(
        "With word vectors",
        lab.seeds("two-layer-cnn-embedded", test, () -> in2017(lab, embedded.training())));
    recall(
        "With word vectors and the distant phase",
        lab.seeds("two-layer-cnn-full", test, () -> in2017(lab, afterDistant.training())));
  }

  /** Adds the two-point data from before 2017, of which some topics are then held out. */
  private static Training in2017(Lab lab, Training training) throws IOException {
    lab.data().semEvalSets("{201[56]*-BD,201[34]*-A}").forEach(training::on);
    return training.scales(TWO_POINT);
  }

  static Training in2016(Lab lab, Training training, String files, String subtasks)
      throws IOException {
    lab.data().semEvalSets(files).forEach(training::on);
    lab.data().semEvalSets("2016devtest-" + subtasks).forEach(training::validateOn);
    lab.data().semEvalSets("2016test-*").forEach(training::exclude);
    return training;
  }

  private static void recall(String title, Runs runs) {
    Markdown.row(title, runs.byBothRules(Evaluation::macroRecall));
  }
}
