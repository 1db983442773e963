package io.tweetsentiment.djl.internal.train;

import io.tweetsentiment.djl.internal.text.TextEncoder;
import java.util.ArrayList;
import java.util.List;

/** One window of ids with its target. */
@SuppressWarnings("ArrayRecordComponent") // never compared, and too many to box
record Example(int[] ids, Target target, int source) {
  static List<Example> of(List<Lesson> lessons, TextEncoder encoder) {
    List<Example> examples = new ArrayList<>(lessons.size());
    for (Lesson lesson : lessons) {
      for (int[] window : encoder.encode(lesson.tweet()).windows()) {
        examples.add(new Example(window, lesson.target(), lesson.source()));
      }
    }
    return examples;
  }
}
