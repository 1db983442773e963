package io.tweetsentiment.preprocess;

import static io.tweetsentiment.preprocess.Characters.isAsciiLetter;
import static io.tweetsentiment.preprocess.Characters.isAsciiLetterOrDigit;
import static io.tweetsentiment.preprocess.Characters.isLetterOrDigit;
import static io.tweetsentiment.preprocess.Characters.isOneOf;

import io.tweetsentiment.preprocess.Lexeme.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the links and e-mail addresses of one text, which is read from left to right. */
final class Addresses {
  /** Without a scheme, a link needs one of these and a path: "good.and/or" is none. */
  private static final List<String> DOMAINS =
      List.of(".com/", ".org/", ".net/", ".co/", ".ly/", ".io/", ".gl/", ".be/", ".tv/", ".uk/");

  private final PlainText text;

  /** No address starts before this index. Remembering it keeps "go.go.go..." linear. */
  private int searchedTo;

  Addresses(PlainText text) {
    this.text = text;
  }

  /** Returns where a word stops, given that a link may be stuck to its end. */
  int beforeScheme(int from, int to) {
    if (text.at(to) != ':' || text.at(to + 1) != '/') {
      return to;
    }
    int start = text.has(to - 5, "https") ? to - 5 : to - 4;
    return start >= from && text.has(start, "http") ? start : to;
  }

  /** Returns the address that starts with the letter or digit at an index, if there is one. */
  @Nullable Lexeme at(int from) {
    if (text.has(from, "http:/")
        || text.has(from, "https:/")
        || (text.has(from, "www.") && isLetterOrDigit(text.at(from + 4)))) {
      return link(from);
    }
    if (from < searchedTo) {
      return null;
    }
    int end = endOfName(from);
    searchedTo = end;
    if (text.at(end) == '@') {
      int domainEnd = endOfName(end + 1);
      return endsInTopLevelDomain(end + 1, domainEnd)
          ? new Lexeme(Shape.EMAIL, from, domainEnd, false)
          : null;
    }
    if (text.at(end) == '/') {
      for (String domain : DOMAINS) {
        if (end + 1 - domain.length() > from && text.has(end + 1 - domain.length(), domain)) {
          return link(from);
        }
      }
    }
    return null;
  }

  private int endOfName(int from) {
    int end = from;
    while (isAsciiLetterOrDigit(text.at(end))
        || (isOneOf(text.at(end), "._+-") && isAsciiLetterOrDigit(text.at(end + 1)))) {
      end++;
    }
    return end;
  }

  private boolean endsInTopLevelDomain(int from, int to) {
    int start = to;
    while (start > from && isAsciiLetter(text.at(start - 1))) {
      start--;
    }
    return to - start >= 2 && start > from + 1 && text.at(start - 1) == '.';
  }

  /** A link runs to the next space, quote or emoji, less the punctuation that trails it. */
  private Lexeme link(int from) {
    int end = from;
    for (int i = from; ; i++) {
      int c = text.at(i);
      if (isLetterOrDigit(c) || c == '/') {
        end = i + 1;
      } else if (c >= 0x80 || isOneOf(c, " \"<>") || text.has(i, "..")) {
        return new Lexeme(Shape.URL, from, end, false);
      }
    }
  }
}
