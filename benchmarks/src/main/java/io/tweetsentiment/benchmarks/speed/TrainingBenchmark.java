package io.tweetsentiment.benchmarks.speed;

import ai.djl.Device;
import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.benchmarks.Data;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.Training;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One epoch over the same tweets, in batches of the same size, from new weights. */
@State(Scope.Benchmark)
public class TrainingBenchmark {
  static final int TWEETS = 6000;
  private static final int HELD_OUT = 200;

  private final List<LabelledTweet> all = Data.fromProperty().semEval("2016test-A").tweets();
  private final LabelledSet tweets = LabelledSet.of("training", all.subList(0, TWEETS));
  private final Workload workload = Workload.of(tweets.unlabelled());

  /** All of a user's call, with the normalizing and calibrating that the baseline is spared. */
  @Benchmark
  public SentimentModel finki() throws IOException {
    return Training.of(Workload.FINKI)
        .on(tweets)
        .validateOn(LabelledSet.of("held out", all.subList(TWEETS, TWEETS + HELD_OUT)))
        .schedule(schedule -> schedule.withEpochs(1))
        .run();
  }

  /** DJL's trainer with its default optimizer, Adam, on batches sorted by length. */
  @Benchmark
  public void stock() {
    List<Integer> order =
        IntStream.range(0, TWEETS)
            .boxed()
            .sorted(Comparator.comparingInt(i -> workload.ids().get(i).length))
            .toList();
    try (Model model = Bootstrap.engine().newModel("stock", Device.cpu())) {
      model.setBlock(new StockNetwork(workload.words()));
      try (Trainer trainer =
          model.newTrainer(new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss()))) {
        trainer.initialize(new Shape(1, 1));
        Workload.batches(order, Workload.FINKI.supervised().batchSize())
            .forEach(batch -> learn(trainer, batch));
      }
    }
  }

  private void learn(Trainer trainer, List<Integer> batch) {
    try (NDManager scratch = trainer.getManager().newSubManager()) {
      NDArray ids = StockNetwork.padded(scratch, batch.stream().map(workload.ids()::get).toList());
      long[] labels =
          batch.stream().mapToLong(i -> Workload.SCALE.indexOf(all.get(i).label())).toArray();
      try (GradientCollector collector = trainer.newGradientCollector()) {
        NDList logits = trainer.forward(new NDList(ids));
        collector.backward(trainer.getLoss().evaluate(new NDList(scratch.create(labels)), logits));
      }
      trainer.step();
    }
  }
}
