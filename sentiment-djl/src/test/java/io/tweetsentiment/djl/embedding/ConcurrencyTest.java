package io.tweetsentiment.djl.embedding;

import static io.tweetsentiment.djl.embedding.TinyModel.TWEETS;
import static io.tweetsentiment.djl.embedding.TinyModel.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.training.GradientCollector;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.djl.TrainingListener;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ConcurrencyTest {
  private final ExecutorService pool = Executors.newCachedThreadPool();
  private final SentimentModel model = TinyModel.model();
  private final List<Prediction> serial = TinyModel.answers(model, Compute.cpu().withThreads(1));

  @AfterEach
  void stopThreads() {
    pool.shutdownNow();
  }

  @Test
  void thirtyTwoThreadsGetTheSerialAnswers() throws Exception {
    try (SentimentClassifier classifier = model.classifier()) {
      List<Future<List<Prediction>>> callers =
          start(
              32,
              i ->
                  i % 2 == 0
                      ? () -> classifier.classifyAll(TWEETS)
                      : () -> TWEETS.stream().map(classifier::classify).toList());
      for (Future<List<Prediction>> caller : callers) {
        assertClose(caller.get(), serial, 1e-5);
      }
    }
  }

  @RepeatedTest(5)
  void closingDuringCallsFinishesThemAndRefusesTheNext() throws Exception {
    SentimentClassifier classifier = model.classifier();
    CountDownLatch busy = new CountDownLatch(8);
    Runnable endlessCalls =
        () -> {
          while (true) {
            assertClose(classifier.classifyAll(TWEETS), serial, 1e-5);
            busy.countDown();
          }
        };
    List<Future<Throwable>> callers = start(8, i -> () -> catchThrowable(endlessCalls::run));
    busy.await();
    Future<?> secondClose = pool.submit(classifier::close);
    classifier.close();
    secondClose.get();
    for (Future<Throwable> caller : callers) {
      assertThat(caller.get())
          .isExactlyInstanceOf(IllegalStateException.class)
          .hasMessageContaining("closed");
    }
  }

  @Test
  void anInterruptedCallEndsAndLeavesTheClassifierUsable() {
    List<Tweet> many = Collections.nCopies(100_000, TWEETS.get(0));
    try (SentimentClassifier classifier = model.classifier()) {
      Thread caller = Thread.currentThread();
      pool.execute(
          () -> {
            while (caller.getState() != Thread.State.WAITING) {
              Thread.yield();
            }
            caller.interrupt();
          });
      assertThatThrownBy(() -> classifier.classifyAll(many))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
      assertClose(classifier.classifyAll(TWEETS), serial, 1e-5);
    }
  }

  @Test
  void anInterruptedTrainingEndsAndFreesItsTensors() {
    Set<NDArray> before = liveArrays();
    Thread caller = Thread.currentThread();
    Training training =
        trainingThat(caller::interrupt).schedule(schedule -> schedule.withEpochs(10_000));
    assertThatThrownBy(training::run).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(before.containsAll(liveArrays())).isTrue();
  }

  @Test
  void aListenersCheckedExceptionEndsTheTraining() {
    Exception failure = new Exception("as Kotlin may throw");
    Training training = trainingThat(() -> ConcurrencyTest.<RuntimeException>sneak(failure));
    assertThatIllegalStateException().isThrownBy(training::run).withCause(failure);
  }

  @Test
  void twoTrainingsBesideInferenceGiveTheModelThatOneGivesAlone() throws Exception {
    List<Future<SentimentModel>> trainings =
        start(2, i -> TinyModel.training(TinyModel.RECIPE)::run);
    try (SentimentClassifier classifier = model.classifier()) {
      do {
        assertClose(classifier.classifyAll(TWEETS), serial, 1e-5);
      } while (!trainings.stream().allMatch(Future::isDone));
    }
    for (Future<SentimentModel> training : trainings) {
      assertThat(TinyModel.bytes(training.get())).isEqualTo(TinyModel.bytes(model));
    }
  }

  /** DJL's zeroGradients reaches every array that its system manager knows. */
  @Test
  void aHostThatZeroesItsGradientsLeavesOurTensorsAlone() throws Exception {
    try (SentimentClassifier classifier = model.classifier();
        GradientCollector hosts = Bootstrap.engine().newGradientCollector()) {
      Set<NDArray> loaded = liveArrays();
      hosts.zeroGradients();
      assertThat(loaded.containsAll(liveArrays())).as("no gradients were made").isTrue();

      Future<SentimentModel> training = pool.submit(TinyModel.training(TinyModel.RECIPE)::run);
      Future<List<Prediction>> answers = pool.submit(() -> classifier.classifyAll(TWEETS));
      while (!training.isDone() || !answers.isDone()) {
        hosts.zeroGradients();
        Thread.yield();
      }
      assertClose(answers.get(), serial, 1e-5);
      assertThat(TinyModel.bytes(training.get())).isEqualTo(TinyModel.bytes(model));
    }
  }

  @Test
  void aClassifierThatIsDroppedUnclosedIsFreed() throws InterruptedException {
    Set<NDArray> before = liveArrays();
    SentimentClassifier[] holder = {model.classifier()};
    assertThat(before.containsAll(liveArrays())).isFalse();
    holder[0].classifyAll(TWEETS);
    holder[0] = null;
    while (!before.containsAll(liveArrays())) {
      System.gc();
      Thread.sleep(10);
    }
  }

  @Test
  void classifyingAndClosingLeaveNoTensorBehind() throws IOException {
    Set<NDArray> before = liveArrays();
    TinyModel.answers(TinyModel.training(TinyModel.RECIPE).run(), Compute.cpu());
    assertThat(before.containsAll(liveArrays())).isTrue();
  }

  private static Set<NDArray> liveArrays() {
    try (NDManager manager = Bootstrap.manager(Compute.cpu().device())) {
      Set<NDArray> arrays = Collections.newSetFromMap(new IdentityHashMap<>());
      arrays.addAll(manager.getParentManager().getManagedArrays());
      return arrays;
    }
  }

  private static Training trainingThat(Runnable onProgress) {
    return TinyModel.training(TinyModel.RECIPE)
        .listener(
            new TrainingListener() {
              @Override
              public void progress(Status status) {
                onProgress.run();
              }
            });
  }

  @SuppressWarnings("unchecked")
  private static <E extends Exception> void sneak(Exception checked) throws E {
    throw (E) checked;
  }

  private <T> List<Future<T>> start(int threads, IntFunction<Callable<T>> task) {
    return IntStream.range(0, threads).mapToObj(task).map(pool::submit).toList();
  }
}
