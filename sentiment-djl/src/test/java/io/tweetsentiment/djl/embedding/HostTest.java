package io.tweetsentiment.djl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.jni.JniUtils;
import ai.djl.training.GradientCollector;
import io.tweetsentiment.api.SentimentClassifier;
import io.tweetsentiment.api.internal.WholeFile;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.SentimentModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a host's process sees of the library. Each host is a JVM of its own. */
@Timeout(300)
class HostTest {
  @TempDir Path folder;

  @Test
  void jvmsThatStartTogetherOnAnEmptyCacheAnswerInSilenceAndEnd() throws Exception {
    Path model = TinyModel.save(folder);
    ChildJvm jvm =
        new ChildJvm(folder)
            .variable("DJL_CACHE_DIR", null)
            .variable("ENGINE_CACHE_DIR", null)
            .option("-Duser.home=" + model.resolve("home")) // unwritable, even for root
            .option("-Djava.io.tmpdir=" + folder);
    List<ChildJvm.Running> hosts = new ArrayList<>();
    try {
      for (int i = 0; i < 3; i++) {
        hosts.add(jvm.start(NeverCloses.class, model));
      }
      for (ChildJvm.Running host : hosts) {
        assertThat(host.output()).isEqualTo("POSITIVE");
      }
    } finally {
      hosts.forEach(ChildJvm.Running::close);
    }
    assertThat(folder.resolve(".djl.ai/pytorch").toFile().list())
        .as("one copy of the libraries, and the lock")
        .hasSize(2);
  }

  static final class NeverCloses {
    public static void main(String[] arguments) throws IOException {
      SentimentClassifier classifier = SentimentModel.read(Path.of(arguments[0])).classifier();
      System.out.println(classifier.classify("so lovely today").label().name());
    }
  }

  @Test
  void noThreadIsLeftInTheHostsGroup() throws Exception {
    assertThat(new ChildJvm(folder).run(CountsItsThreads.class, TinyModel.save(folder)))
        .isEqualTo("1");
  }

  static final class CountsItsThreads {
    public static void main(String[] arguments) throws IOException {
      try (SentimentClassifier classifier =
          SentimentModel.read(Path.of(arguments[0])).classifier()) {
        classifier.classifyAll(TinyModel.TWEETS);
      }
      System.out.println(Thread.activeCount());
    }
  }

  @Test
  void exitingDuringCallsKeepsTheHostsExitCode() throws Exception {
    assertThat(new ChildJvm(folder).run(ExitsMidCall.class, TinyModel.save(folder))).isEmpty();
  }

  static final class ExitsMidCall {
    public static void main(String[] arguments) throws Exception {
      SentimentClassifier classifier = SentimentModel.read(Path.of(arguments[0])).classifier();
      CountDownLatch busy = new CountDownLatch(8);
      Runnable calls =
          () -> {
            while (true) {
              classifier.classifyAll(TinyModel.TWEETS);
              busy.countDown();
            }
          };
      Stream.generate(() -> new Thread(calls)).limit(4).forEach(Thread::start);
      busy.await();
      System.exit(0);
    }
  }

  @Test
  void aHostThatUsesDjlKeepsItsSettingsThreadsAndGradients() throws Exception {
    ChildJvm jvm =
        new ChildJvm(folder)
            .option("-Dai.djl.pytorch.num_threads=3")
            .option("-Dai.djl.offline=false"); // the environment's true still wins
    assertThat(jvm.run(UsesDjl.class)).isEmpty();
  }

  static final class UsesDjl {
    public static void main(String[] arguments) throws Exception {
      System.setProperty("slf4j.internal.verbosity", "ERROR");
      Engine engine = Engine.getInstance();
      engine.setRandomSeed(5);
      try (NDManager manager = engine.newBaseManager(Device.cpu());
          GradientCollector collector = engine.newGradientCollector()) {
        float firstDraw = manager.randomUniform(0, 1, new Shape()).getFloat();
        engine.setRandomSeed(5);
        NDArray x = manager.create(3f);
        x.setRequiresGradient(true);
        Map<Object, Object> properties = Map.copyOf(System.getProperties());

        TinyModel.answers(TinyModel.model(), Compute.cpu().withThreads(2));

        collector.backward(x.mul(x));
        assertThat(x.getGradient().getFloat()).isEqualTo(6f);
        assertThat(manager.randomUniform(0, 1, x.getShape()).getFloat()).isEqualTo(firstDraw);
        assertThat(System.getProperties()).containsAllEntriesOf(properties);
        assertThat(System.getProperty("OPT_OUT_TRACKING")).isNull();
      }
      FutureTask<Integer> onNewThread = new FutureTask<>(JniUtils::getNumThreads);
      new Thread(onNewThread).start();
      assertThat(onNewThread.get()).isEqualTo(3);
      assertThat(JniUtils.getNumThreads()).isEqualTo(3);
      assertThat(JniUtils.isGradMode()).isFalse();
    }
  }

  @Test
  void aKillDuringASaveLeavesTheOldFileWhole() throws Exception {
    Path model = TinyModel.save(folder);
    byte[] old = Files.readAllBytes(model);
    try (ChildJvm.Running saver = new ChildJvm(folder).start(StallsInASave.class, model)) {
      while (Files.size(saver.log()) == 0) {
        Thread.sleep(10);
      }
      assertThat(saver.log()).content().startsWith("halfway");
    }
    assertThat(model).hasBinaryContent(old);
  }

  static final class StallsInASave {
    public static void main(String[] arguments) throws IOException {
      WholeFile.write(
          Path.of(arguments[0]),
          out -> {
            out.write(new byte[1 << 20]);
            System.out.println("halfway");
            System.in.readAllBytes();
          });
    }
  }
}
