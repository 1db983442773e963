package io.tweetsentiment.djl.nn;

import io.tweetsentiment.djl.internal.Require;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The fusion network of Stojanovski, Strezoski, Madjarov and Dimitrovski (2016): a convolution and
 * a GRU read the same words, and their outputs are joined.
 *
 * @param windows the width of each convolution; none leaves the GRU alone
 * @param filters filters per convolution
 * @param units GRU units per direction; 0 leaves the convolutions alone
 * @param bidirectional whether a second GRU reads from the end
 * @param summary how the GRU's states become one vector
 * @param embeddingDropout dropout on the embeddings
 * @param dropout dropout on the joined vector
 */
public record Fusion(
    List<Integer> windows,
    int filters,
    int units,
    boolean bidirectional,
    Summary summary,
    double embeddingDropout,
    double dropout)
    implements Architecture {
  /** The network as published. */
  public static final Fusion PAPER = new Fusion(List.of(3), 100, 100, false, Summary.LAST, 0, 0.25);

  /** How the GRU's states become one vector. */
  public enum Summary {
    /** The state after the last word, as in the paper. */
    LAST,
    /** Each unit's maximum over time. */
    MAXIMUM
  }

  /** Creates the sizes, refusing any out of range. */
  public Fusion {
    windows = List.copyOf(windows);
    Require.between("number of windows", windows.size(), units == 0 ? 1 : 0, 16);
    windows.forEach(window -> Require.between("window", window, 1, 16));
    if (Set.copyOf(windows).size() < windows.size()) {
      throw new IllegalArgumentException("Each window may be given once, not " + windows + ".");
    }
    Require.between("filters", filters, 1, 4096);
    Require.between("units", units, bidirectional ? 1 : 0, 4096);
    Objects.requireNonNull(summary, "summary");
    Require.between("embedding dropout", embeddingDropout, 0, 0.9);
    Require.between("dropout", dropout, 0, 0.9);
  }

  /** Returns this network with other convolution windows, such as 3, 4 and 5. */
  public Fusion withWindows(List<Integer> widths) {
    return new Fusion(widths, filters, units, bidirectional, summary, embeddingDropout, dropout);
  }

  /** Returns this network with another number of GRU units. */
  public Fusion withUnits(int count) {
    return new Fusion(windows, filters, count, bidirectional, summary, embeddingDropout, dropout);
  }

  /** Returns this network with a GRU in each direction, or in one. */
  public Fusion withBidirectional(boolean both) {
    return new Fusion(windows, filters, units, both, summary, embeddingDropout, dropout);
  }

  @Override
  public FusionNetwork network(Dimensions dimensions) {
    return new FusionNetwork(this, dimensions);
  }

  int directions() {
    return units == 0 ? 0 : bidirectional ? 2 : 1;
  }
}
