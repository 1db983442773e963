package io.tweetsentiment.djl.embedding;

import static io.tweetsentiment.djl.embedding.TinyModel.answers;
import static io.tweetsentiment.djl.embedding.TinyModel.assertClose;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import ai.djl.Device;
import io.tweetsentiment.djl.Compute;
import io.tweetsentiment.djl.Recipe;
import io.tweetsentiment.djl.SentimentModel;
import io.tweetsentiment.djl.internal.engine.Bootstrap;
import io.tweetsentiment.djl.nn.Architecture;
import io.tweetsentiment.djl.nn.Fusion;
import io.tweetsentiment.djl.nn.StackedGru;
import io.tweetsentiment.djl.nn.TwoLayerCnn;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GpuTest {
  private static final String NO_GPU = "DJL sees no GPU; -Dsentiment.cuda adds the CUDA natives";

  @Test
  @DisabledIf("hasGpu")
  void aMissingGpuIsAnErrorThatSaysWhatIsNeeded() {
    assertThatIllegalStateException()
        .isThrownBy(() -> answers(TinyModel.model(), Compute.gpu()))
        .withMessageContainingAll("GPU", "NVIDIA driver", "use the CPU");
    assertThatIllegalStateException()
        .isThrownBy(TinyModel.training(TinyModel.RECIPE).compute(Compute.gpu())::run)
        .withMessageContainingAll("GPU", "NVIDIA driver", "use the CPU");
  }

  @Test
  void anotherKindOfDeviceIsRefused() {
    assertThatIllegalStateException()
        .isThrownBy(() -> answers(TinyModel.model(), new Compute(Device.of("mps", -1), 1)))
        .withMessageContainingAll("mps", "not supported");
  }

  @Test
  @EnabledIf(value = "hasGpu", disabledReason = NO_GPU)
  void aGpuPastTheLastIsRefused() {
    Device missing = Device.gpu(Bootstrap.engine().getGpuCount());
    assertThatIllegalStateException()
        .isThrownBy(() -> answers(TinyModel.model(), new Compute(missing, 1)))
        .withMessageContaining("CUDA sees");
  }

  @ParameterizedTest
  @MethodSource("networks")
  @EnabledIf(value = "hasGpu", disabledReason = NO_GPU)
  void eitherDeviceTrainsTheSameModelAndRunsTheOthers(Architecture network) throws IOException {
    Recipe recipe = TinyModel.RECIPE.withArchitecture(network);
    SentimentModel byCpu = TinyModel.training(recipe).run();
    byte[] file = TinyModel.bytes(TinyModel.training(recipe).compute(Compute.gpu()).run());
    SentimentModel byGpu = SentimentModel.read(new ByteArrayInputStream(file), "trained on a GPU");

    assertClose(answers(byCpu, Compute.gpu()), answers(byCpu, Compute.cpu()), 1e-3);
    assertClose(answers(byGpu, Compute.cpu()), answers(byGpu, Compute.gpu()), 1e-3);
    // Rounding differences grow over the steps of a training.
    assertClose(answers(byGpu, Compute.cpu()), answers(byCpu, Compute.cpu()), 0.05);
  }

  static List<Architecture> networks() {
    return List.of(
        new Fusion(List.of(2, 3), 6, 6, true, Fusion.Summary.MAXIMUM, 0, 0),
        new StackedGru(2, 6, 6, 0),
        new TwoLayerCnn(3, 6, 6, 0));
  }

  static boolean hasGpu() {
    return Bootstrap.engine().getGpuCount() > 0;
  }
}
