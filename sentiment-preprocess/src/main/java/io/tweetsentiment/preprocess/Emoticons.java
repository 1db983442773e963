package io.tweetsentiment.preprocess;

import static io.tweetsentiment.preprocess.Characters.isDigit;
import static io.tweetsentiment.preprocess.Characters.isLetterOrDigit;
import static io.tweetsentiment.preprocess.Characters.isOneOf;
import static io.tweetsentiment.preprocess.Characters.lower;

import org.jspecify.annotations.Nullable;

/** Recognizes faces and hearts typed in ASCII. Noses, and how long a mouth is, are lost. */
final class Emoticons {
  /** An emoticon's canonical spelling, and the index after its last character. */
  record Emoticon(String canonical, int end) {}

  private Emoticons() {}

  /** Returns the emoticon that starts at an index, if there is one. */
  static @Nullable Emoticon at(PlainText text, int from) {
    Emoticon upright = upright(text, from);
    if (upright != null) {
      return upright;
    }
    return switch (text.at(from)) {
      case ':', ';', '=' -> eyesFirst(text, from);
      case '>' -> frowning(text, from);
      case '(', ')' -> mouthFirst(text, from);
      case '<' -> heart(text, from);
      case 'x', 'X' ->
          lower(text.at(from + 1)) == 'd' ? alone(text, "xD", text.endOfRun(from + 1)) : null;
      case '^' -> text.at(from + 1) == '^' ? new Emoticon("^_^", text.endOfRun(from)) : null;
      default -> null;
    };
  }

  private static @Nullable Emoticon eyesFirst(PlainText text, int from) {
    int eyes = text.at(from);
    boolean tear = text.at(from + 1) == '\'';
    int at = tear ? from + 2 : from + 1;
    if (text.at(at) == '-' || (isOneOf(text.at(at), "o^") && isOneOf(text.at(at + 1), ")("))) {
      at++;
    }
    int mouth = text.at(at);
    String face = face(eyes == ';', tear, mouth);
    if (face == null) {
      return null;
    }
    int end = text.endOfRun(at);
    boolean wordBefore = isLetterOrDigit(text.at(from - 1));
    boolean wordAfter = isLetterOrDigit(text.at(end));
    // The less a mouth looks like one, the more room it needs: "see:(a)", "x=3", "status:pending".
    boolean isFace =
        switch (mouth) {
          case ')' -> true;
          case '(' -> !(wordAfter && (wordBefore || eyes == '='));
          case 'D', 'P', 'p', '/', ']' -> !wordAfter && !(wordBefore && eyes == '=');
          default -> !wordAfter && !wordBefore;
        };
    return isFace ? new Emoticon(face, end) : null;
  }

  private static @Nullable String face(boolean wink, boolean tear, int mouth) {
    return switch (mouth) {
      case ')', ']', '}' -> wink ? ";)" : tear ? ":')" : ":)";
      case '(', '[', '{' -> wink || tear ? ":'(" : ":(";
      case 'D', 'd' -> wink ? ";)" : ":D";
      case 'c', 'C' -> wink ? null : ":(";
      case 'P', 'p' -> ":P";
      case 'O', 'o' -> ":O";
      case '/', '\\' -> ":/";
      case 'S', 's' -> tear ? null : ":S";
      case '|' -> ":|";
      case '*' -> ":*";
      case '3' -> ":3";
      case '@' -> ">:(";
      case '$' -> ":$";
      default -> null;
    };
  }

  private static @Nullable Emoticon frowning(PlainText text, int from) {
    Emoticon face = text.at(from + 1) == ':' ? eyesFirst(text, from + 1) : null;
    return face != null && face.canonical().equals(":(") ? new Emoticon(">:(", face.end()) : null;
  }

  private static @Nullable Emoticon mouthFirst(PlainText text, int from) {
    int at = text.endOfRun(from);
    at = isOneOf(text.at(at), "-'") ? at + 1 : at;
    int eyes = text.at(at);
    int next = text.at(at + 1);
    if (!isOneOf(eyes, ":;=") || isLetterOrDigit(next) || isOneOf(next, "()-'/")) {
      return null;
    }
    if (text.at(from) == '(') {
      return new Emoticon(eyes == ';' ? ";)" : ":)", at + 1);
    }
    // After a word, this is how a bracket closes (like so): before a colon.
    return text.at(from - 1) == ' ' && eyes != ';' ? new Emoticon(":(", at + 1) : null;
  }

  private static @Nullable Emoticon heart(PlainText text, int from) {
    boolean broken = isOneOf(text.at(from + 1), "/\\");
    int at = broken ? from + 2 : from + 1;
    if (text.at(at) != '3') {
      return null;
    }
    int end = text.endOfRun(at);
    int next = text.at(end);
    boolean number = isDigit(next) || next == '%' || (next == '.' && isDigit(text.at(end + 1)));
    return number ? null : new Emoticon(broken ? "</3" : "<3", end);
  }

  /** Two eyes around a mouth, as in {@code -_-}. */
  private static @Nullable Emoticon upright(PlainText text, int from) {
    int mouth = text.at(from + 1);
    int left = lower(text.at(from));
    if ((mouth != '_' && mouth != '.' && mouth != '-') || mouth == left) {
      return null;
    }
    int at = mouth == '_' ? text.endOfRun(from + 1) : from + 2;
    int right = lower(text.at(at));
    if (left == '>' && right == '<') {
      return alone(text, ">_<", at + 1);
    }
    String face =
        switch (left) {
          case '^' -> "^_^";
          case '-' -> "-_-";
          case '*' -> "*_*";
          case '>', '<' -> mouth == '-' ? null : ">_>";
          case 't', ';' -> "T_T";
          case 'o' -> "o_O";
          case '.' -> mouth == '_' ? "._." : null;
          default -> null;
        };
    return face == null || right != left ? null : alone(text, face, at + 1);
  }

  private static @Nullable Emoticon alone(PlainText text, String face, int end) {
    return isLetterOrDigit(text.at(end)) ? null : new Emoticon(face, end);
  }
}
