package io.tweetsentiment.cli.report;

import io.tweetsentiment.api.Sentiment;
import io.tweetsentiment.stats.Aggregator;
import io.tweetsentiment.stats.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What {@code shares.mustache} reads.
 *
 * @param noun what a group is, such as "topic"; empty if the tweets are not grouped
 * @param groups those that are listed, largest first
 * @param period that of the trends; empty if there are none
 * @param undated the tweets without a time, where others have one
 */
record SharesView(
    Source source,
    Aggregator aggregator,
    String noun,
    List<GroupView> groups,
    int groupCount,
    Tally total,
    String dates,
    String period,
    long undated) {
  private static final int MOST_FEATURED = 12;
  private static final int MOST_IN_TITLE = 4;
  private static final int LONGEST_TITLE = 90;
  private static final int FEWEST_TO_SINGLE_OUT = 30;
  private static final double LEAST_GAP = 0.1;

  /** A group that is singled out at the top. */
  record Finding(String label, GroupView group) {}

  String title() {
    String names = Wording.list(ranked().stream().map(GroupView::name).toList());
    if (noun.isEmpty()) {
      return "How the tweets feel";
    }
    return groupCount <= MOST_IN_TITLE && names.length() <= LONGEST_TITLE
        ? names
        : Wording.count(groupCount, noun.equals("topic") ? noun : "group");
  }

  List<String> facts() {
    return List.of(Wording.count(total.count(), "tweet"), dates, source.fileNames()).stream()
        .filter(fact -> !fact.isEmpty())
        .toList();
  }

  List<Finding> findings() {
    List<GroupView> large =
        ranked().stream().filter(g -> g.shares().count() >= FEWEST_TO_SINGLE_OUT).toList();
    if (large.isEmpty() || large.get(0).net() - large.get(large.size() - 1).net() < LEAST_GAP) {
      return List.of();
    }
    String among = large.size() == groupCount ? "" : ", with " + FEWEST_TO_SINGLE_OUT + "+ tweets";
    return List.of(
        new Finding("Most favourable" + among, large.get(0)),
        new Finding("Least favourable" + among, large.get(large.size() - 1)));
  }

  List<GroupView> ranked() {
    return groups.stream().sorted(Comparator.comparingDouble(group -> -group.net())).toList();
  }

  /** Returns the largest groups, which are shown in full. */
  List<GroupView> featured() {
    List<GroupView> largest =
        groups.stream().filter(GroupView::detailed).limit(MOST_FEATURED).toList();
    return ranked().stream().filter(largest::contains).toList();
  }

  /** Returns the other groups that have details, which open on a click. */
  List<GroupView> folded() {
    return groups.stream().filter(GroupView::detailed).skip(MOST_FEATURED).toList();
  }

  String selection() {
    return folded().isEmpty() ? "" : "The " + MOST_FEATURED + " with the most tweets are shown.";
  }

  List<Segment> legend() {
    return Segment.legend(aggregator.scale());
  }

  List<Segment> strokes() {
    return legend().stream().filter(line -> line.sentiment() != Sentiment.NEUTRAL).toList();
  }

  boolean several() {
    return groupCount > 1;
  }

  /** Returns the confidence of the intervals; empty if there are none. */
  String confidence() {
    return groups.stream()
        .flatMap(group -> group.shares().intervals().stream())
        .findFirst()
        .map(interval -> Wording.percent(interval.confidence()))
        .orElse("");
  }

  List<Source.Count> counts() {
    List<Source.Count> counts = new ArrayList<>();
    counts.add(new Source.Count("Counted in the shares", total.count()));
    counts.add(new Source.Count("Of those, mostly unknown to the model", total.mostlyUnknown()));
    counts.add(new Source.Count("Empty, and not counted", total.empty()));
    if (undated > 0) {
      counts.add(new Source.Count("Without a time, and not in the trend", undated));
    }
    counts.addAll(source.rowsLeftOut());
    return counts;
  }

  List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    groups.stream().flatMap(g -> g.shares().fallback().stream()).limit(1).forEach(caveats::add);
    if (groupCount > groups.size()) {
      caveats.add(
          "The %s largest of %s groups are listed."
              .formatted(groups.size(), Wording.number(groupCount)));
    }
    if (groupCount > SharesReport.MOST_DETAILED) {
      caveats.add(
          "Only the first %s groups in the input have trends, words and tweets."
              .formatted(SharesReport.MOST_DETAILED));
    }
    return caveats;
  }
}
