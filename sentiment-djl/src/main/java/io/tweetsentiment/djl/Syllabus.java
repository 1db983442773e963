package io.tweetsentiment.djl;

import static io.tweetsentiment.api.Scale.TWO_POINT;

import io.tweetsentiment.api.Calibration;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.djl.internal.train.FineTuning;
import io.tweetsentiment.djl.internal.train.GeneratedSentences;
import io.tweetsentiment.djl.internal.train.Lesson;
import io.tweetsentiment.djl.internal.train.Loop;
import io.tweetsentiment.djl.internal.train.Split;
import io.tweetsentiment.djl.internal.train.Target;
import io.tweetsentiment.djl.internal.train.Validation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The labelled side of a training: its scales, and which tweets teach and which are held out. */
final class Syllabus {
  final List<Scale> scales;
  final List<Scale> heads;
  final List<Lesson> lessons = new ArrayList<>();
  final List<String> sources = new ArrayList<>();
  final List<String> notes = new ArrayList<>();
  final Validation validation;

  /** Plans a training; {@code inherited} are the calibrations of any model to fine-tune. */
  Syllabus(Training training, List<Calibration> inherited, Loop.Settings settings)
      throws IOException {
    scales = scales(training, inherited.stream().map(Calibration::scale).toList());
    heads = new ArrayList<>(scales);
    Scale finest = scales.get(scales.size() - 1);
    List<LabelledSet> kept = Split.without(training.sets, training.excluded);
    List<LabelledSet> sets =
        kept.stream()
            .map(set -> set.scale().size() > finest.size() ? set.on(finest) : set)
            .toList();
    noteLeftOut(size(training.sets) - size(kept), "recur in the excluded sets");
    noteLeftOut(size(kept) - size(sets), "are neutral, which two points have no place for");
    Split split =
        training.validation.isEmpty()
            ? Split.holdingOut(sets)
            : Split.given(sets, training.validation);
    validation =
        new Validation(
            split.validation(),
            scales,
            inherited.stream().collect(Collectors.toMap(Calibration::scale, Calibration::prior)));
    if (training.validation.isEmpty() && !sets.isEmpty()) {
      notes.add(
          "No validation set: %s of %s tweets are held out."
              .formatted(size(split.validation()), size(sets)));
    }
    for (LabelledSet set : split.training()) {
      int source = training.recipe.joint() ? sources.size() : Lesson.NO_SOURCE;
      add(set.name(), Lesson.of(set, Target.MAIN_HEADS, source).toList());
    }
    if (!training.sets.isEmpty()) {
      checkUsable(training, inherited.isEmpty());
    }
    List<LabelledSet> auxiliary =
        Split.without(Split.without(training.auxiliary, training.excluded), split.validation());
    for (LabelledSet set : auxiliary) {
      add(set.name() + ", auxiliary", Lesson.of(set, heads.size(), Lesson.NO_SOURCE).toList());
      heads.add(set.scale());
    }
    if (training.generated) {
      List<LabelledSet> real =
          Stream.concat(split.training().stream(), auxiliary.stream()).toList();
      add("generated sentences", GeneratedSentences.from(real, training.seed));
    }
    List<LabelledSet> withheld =
        Stream.concat(training.excluded.stream(), split.validation().stream()).toList();
    for (Teacher teacher : training.teachers) {
      add(teacher.name() + ", taught", teacher.lessons(scales, withheld, settings));
    }
    inherited.forEach(calibration -> FineTuning.weighToPrior(lessons, calibration));
    if (training.adversarial) {
      sources.add(source(lessons.size(), "adversarial examples"));
    }
  }

  /** Returns how often each class of a scale is taught. */
  double[] classCounts(Scale scale) {
    double[] counts = new double[scale.size()];
    for (Lesson lesson : lessons) {
      Target target = lesson.target();
      if (target.head() == Target.MAIN_HEADS && target.scale().size() >= scale.size()) {
        double[] shares = target.on(scale);
        Arrays.setAll(counts, c -> counts[c] + shares[c]);
      }
    }
    return counts;
  }

  /** Names an input for the model file, which should not tell where its maker keeps files. */
  static String source(long size, String... names) {
    return Stream.of(names)
        .map(name -> name.replaceAll(".*[/\\\\]", ""))
        .collect(Collectors.joining(", ", "", " (" + size + ")"));
  }

  private void noteLeftOut(int count, String reason) {
    if (count > 0) {
      notes.add("Left out %s tweets that %s.".formatted(count, reason));
    }
  }

  private static int size(List<LabelledSet> sets) {
    return sets.stream().mapToInt(set -> set.tweets().size()).sum();
  }

  private void add(String name, List<Lesson> more) {
    lessons.addAll(more);
    sources.add(source(more.size(), name));
  }

  private void checkUsable(Training training, boolean fromScratch) {
    if (lessons.isEmpty()) {
      throw empty(training);
    }
    if (fromScratch && lessons.stream().map(Lesson::target).distinct().count() < 2) {
      throw new IllegalArgumentException(
          "All training tweets of %s have the same label. Add tweets of another class."
              .formatted(names(training)));
    }
  }

  private static IllegalArgumentException empty(Training training) {
    return new IllegalArgumentException(
        "The training set is empty: no tweet of %s has a label on the scale, apart from any that are held out or excluded. Give labelled tweets."
            .formatted(names(training)));
  }

  private static String names(Training training) {
    return training.sets.stream().map(LabelledSet::name).collect(Collectors.joining(", "));
  }

  private static List<Scale> scales(Training training, List<Scale> inherited) {
    if (training.sets.isEmpty()) {
      if (training.distant.isEmpty()
          || !training.auxiliary.isEmpty()
          || training.generated
          || !training.teachers.isEmpty()) {
        throw new IllegalArgumentException("The training set is empty. Give labelled tweets.");
      }
      if (!Set.of(TWO_POINT).containsAll(training.scales)) {
        throw new IllegalArgumentException(
            "Distant labels alone train only two points. Add labelled tweets, or leave the scale out.");
      }
      return List.of(TWO_POINT);
    }
    List<Scale> labelled =
        training.sets.stream()
            .filter(set -> !set.tweets().isEmpty())
            .map(LabelledSet::scale)
            .distinct()
            .sorted()
            .toList();
    if (labelled.isEmpty()) {
      throw empty(training);
    }
    Scale finest = labelled.get(labelled.size() - 1);
    for (Scale scale : training.scales) {
      if (scale.size() > finest.size() && !inherited.contains(scale)) {
        throw new IllegalArgumentException(
            "Labels on %s points cannot train a model on %s. Choose their scale, or add finer labels."
                .formatted(finest.size(), scale.size()));
      }
    }
    if (!training.scales.isEmpty()) {
      return List.copyOf(training.scales);
    }
    if (!inherited.isEmpty()) {
      return inherited;
    }
    return training.recipe.joint() ? labelled : labelled.subList(0, 1);
  }
}
