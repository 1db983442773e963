package io.tweetsentiment.djl.internal.train;

import java.util.List;

/** Lessons in blocks, of which one at a time is in memory. Each block is a fair sample. */
public interface Corpus {
  /** Returns the number of blocks. */
  int blocks();

  /** Returns a block, the same every time. */
  List<Lesson> block(int index);

  /** Returns lessons that are in memory as one block. */
  static Corpus of(List<Lesson> lessons) {
    return new Corpus() {
      @Override
      public int blocks() {
        return 1;
      }

      @Override
      public List<Lesson> block(int index) {
        return lessons;
      }
    };
  }
}
