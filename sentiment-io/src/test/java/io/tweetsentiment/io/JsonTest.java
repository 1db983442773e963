package io.tweetsentiment.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tweetsentiment.api.LabelledTweet;
import io.tweetsentiment.api.Sentiment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':1,'text':'a'}\n\n{'Text':'b','id':'2'}",
        "[{'id':1,'text':'a'},{'id':2,'text':'b'}]",
        "[\n  {\n    'id': 1,\n    'text': 'a'\n  },\n  {'id':2,'text':'b'},\n]\n",
        "window.YTD.tweets.part0 = [{'tweet':{'id_str':'1','full_text':'a'}},\n{'tweet':{'id_str':'2','full_text':'b'}}];",
        "{'data':[{'id':'1','text':'a'}],'includes':{'tweets':[{'id':'9','text':'quoted'}]}}\n{'meta':{'result_count':0}}\n{'data':{'id':'2','text':'b'},'matching_rules':[{'id':'3'}]}\n",
        "{\n'meta':{},\n'data':[\n{'id':'1','text':'a'},\n{'id':'2','text':'…','note_tweet':{'text':'b'}}]}",
        "{'statuses':[{'id':1.0,'id_str':'1','text':'…','extended_tweet':{'full_text':'a'}},{'id_str':'2','text':'b'}],'search_metadata':{}}"
      })
  void everyEnvelopeGivesItsTweetsWithTheirFullTexts(String content) {
    assertThat(Samples.rows(Samples.file("standard input", content.replace('\'', '"'))))
        .extracting(row -> row.id().orElseThrow() + row.tweet().text())
        .containsExactly("1a", "2b");
  }

  @Test
  void aRetweetThatWasCutShortIsReadWhole() {
    String retweet =
        "{'text':'RT @z: fine…','retweeted_status':{'user':{'screen_name':'z'},'full_text':'fine until now'}}";

    assertThat(Samples.texts("a.json", retweet.replace('\'', '"')))
        .containsExactly("RT @z: fine until now");
  }

  @Test
  void aFieldNamedLikeAnEnvelopeNeverHidesARecord() {
    String list = "{\"data\":[],\"text\":\"a\"}";

    assertThat(Samples.texts("a.json", "{\"data\":{\"n\":1},\"text\":\"a\"}")).containsExactly("a");
    assertThatThrownBy(() -> Samples.texts("a.json", list))
        .hasMessageContaining("--text-column text");
    assertThat(
            Samples.texts(
                Samples.file("a.json", list, ReadOptions.defaults().withTextColumn("text"))))
        .containsExactly("a");
  }

  @Test
  void aLabelBesideAWrappedTweetIsKept() {
    TweetFile file = Samples.file("a.json", "{\"label\":\"positive\",\"tweet\":{\"text\":\"a\"}}");

    assertThat(file.labelled().tweets()).containsExactly(LabelledTweet.of("a", Sentiment.POSITIVE));
  }

  @Test
  void aDottedNameReachesIntoObjects() {
    ReadOptions options = ReadOptions.defaults().withTextColumn("doc.said");
    Row row =
        Samples.rows(Samples.file("a.jsonl", "{\"doc\":{\"said\":\"hi\",\"n\":3}}", options))
            .get(0);

    assertThat(row.tweet().text()).isEqualTo("hi");
    assertThat(row.value("doc.n")).isEqualTo("3");
  }

  @Test
  void aBrokenLineStopsTheRunOrIsSkipped() {
    String lines = "{\"text\":\"a\"}\n{\"text\":\"b\n{\"id\":3}\n{\"text\":\"d\"}\n";

    assertThatThrownBy(() -> Samples.texts("a.jsonl", lines))
        .hasMessageStartingWith("a.jsonl, line 2: not valid JSON");
    assertThat(
            Samples.texts(
                Samples.file("a.jsonl", lines, ReadOptions.defaults().withSkipInvalid(true))))
        .containsExactly("a", "d");
  }

  @Test
  void anExportOnOneLineMayBeLongerThanARecord() {
    String tweet = "{\"text\":\"" + "a".repeat(1000) + "\"}";
    String export = "{\"data\":[" + (tweet + ",").repeat(18_000) + tweet + "]}\n";

    assertThat(Samples.texts("a.json", export).size()).isEqualTo(18_001);
  }
}
