package io.tweetsentiment.examples;

import ai.djl.Device;
import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.inference.Predictor;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.EasyTrain;
import ai.djl.training.Trainer;
import ai.djl.training.TrainingConfig;
import ai.djl.training.dataset.ArrayDataset;
import ai.djl.training.dataset.Dataset;
import ai.djl.training.loss.Loss;
import ai.djl.translate.NoopTranslator;
import ai.djl.translate.TranslateException;
import io.tweetsentiment.api.LabelledSet;
import io.tweetsentiment.api.Prediction;
import io.tweetsentiment.api.Scale;
import io.tweetsentiment.api.Tweet;
import io.tweetsentiment.djl.nn.Dimensions;
import io.tweetsentiment.djl.nn.Fusion;
import io.tweetsentiment.io.TweetFile;
import io.tweetsentiment.preprocess.Normalizer;
import io.tweetsentiment.preprocess.Preprocessing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Uses the fusion network as a plain DJL block. Argument: a file of labelled tweets. */
public final class FusionBlockInDjl {
  private static final Normalizer NORMALIZER = new Normalizer(Preprocessing.STANDARD);
  private static final int WORDS = 5000;
  private static final int STEPS = 24;

  public static void main(String[] args) throws IOException, TranslateException {
    // Started directly, and not by this library, DJL reports its use to Amazon unless told not to.
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");

    Engine.getEngine("PyTorch").setRandomSeed(1);
    LabelledSet tweets = TweetFile.of(Path.of(args[0])).labelled();
    Scale scale = tweets.scale();

    try (Model model = Model.newInstance("fusion", Device.cpu())) {
      NDManager manager = model.getNDManager();
      model.setBlock(Fusion.PAPER.network(new Dimensions(WORDS, 50, List.of(scale))));

      TrainingConfig config =
          new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss())
              .optDevices(new Device[] {Device.cpu()});
      try (Trainer trainer = model.newTrainer(config)) {
        trainer.initialize(new Shape(1, STEPS));
        EasyTrain.fit(trainer, 12, dataset(tweets, manager), null);
      }

      try (Predictor<NDList, NDList> predictor = model.newPredictor(new NoopTranslator())) {
        int[][] batch = {ids(Tweet.about("Zorb", "Love Zorb, great signal and a great price"))};
        NDList logits = predictor.predict(new NDList(manager.create(batch)));
        float[] p = logits.head().softmax(1).toFloatArray();
        System.out.println(
            Prediction.of(scale, IntStream.range(0, p.length).mapToDouble(c -> p[c]).toArray()));
      }
    }
  }

  private static Dataset dataset(LabelledSet set, NDManager manager) {
    int[][] ids = set.unlabelled().stream().map(FusionBlockInDjl::ids).toArray(int[][]::new);
    int[] labels = set.tweets().stream().mapToInt(t -> set.scale().indexOf(t.label())).toArray();
    return new ArrayDataset.Builder()
        .setData(manager.create(ids))
        .optLabels(manager.create(labels))
        .setSampling(32, true)
        .build();
  }

  /** Hashes each token to an id from 1, and pads with 0. The block needs at least one id. */
  private static int[] ids(Tweet tweet) {
    int[] ids =
        NORMALIZER.tokens(tweet).stream()
            .mapToInt(token -> 1 + Math.floorMod(token.text().hashCode(), WORDS - 1))
            .toArray();
    return Arrays.copyOf(ids.length == 0 ? new int[] {1} : ids, STEPS);
  }
}
