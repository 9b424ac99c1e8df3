package gridsolver.api.read;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ReaderBasedJsonParser;
import com.fasterxml.jackson.core.sym.CharsToNameCanonicalizer;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/**
 * Jackson's parser, on a text that is all in memory. Jackson copies a long string, or one with
 * escapes, character by character, and that takes longer than solving the map in it. This one cuts
 * such a string from the text, in stretches from one escape to the next. It lets a raw tab or other
 * control character pass, for the grid's reader to judge.
 */
final class TextParser extends ReaderBasedJsonParser {
  private static final String ESCAPES = "nrt\"\\/";
  private static final List<String> ESCAPED = List.of("\n", "\r", "\t", "\"", "\\", "/");

  // A string object for each of millions of short rows would cost more than copying them.
  private static final int FEW_STRETCHES = 16;
  private static final int SHORT_STRETCH = 8;

  private static final int MOST_DIGITS = 13;

  final String text;
  private final Finder quotes;
  private final Finder escapes;
  private final Finder lineBreaks;

  TextParser(String text, IOContext context, int features, CharsToNameCanonicalizer names) {
    super(context, features, new StringReader(text), null, names);
    this.text = text;
    quotes = new Finder(text, '"');
    escapes = new Finder(text, '\\');
    lineBreaks = new Finder(text, '\n');
  }

  /** Reads the string that the parser stands on, so that {@code getText} finds it done. */
  @Override
  public void finishToken() throws IOException {
    if (!_tokenIncomplete) {
      return;
    }
    List<String> stretches = new ArrayList<>();
    int start = (int) _currInputProcessed + _inputPtr;
    int from = start;
    while (escapes.next(from) < Math.min(quotes.next(from), text.length() - 1)) {
      int escape = escapes.next(from);
      int kind = ESCAPES.indexOf(text.charAt(escape + 1));
      if (kind < 0 || stretches.size() > FEW_STRETCHES + (from - start) / SHORT_STRETCH) {
        break;
      }
      stretches.add(text.substring(from, escape));
      stretches.add(ESCAPED.get(kind));
      from = escape + 2;
    }
    int end = quotes.next(from);
    // Jackson reads rare or crowded escapes, and refuses a bad one, a raw line break or no end.
    if (escapes.next(from) > end && lineBreaks.next(start) > end) {
      stretches.add(text.substring(from, end));
      _textBuffer.resetWithString(
          stretches.size() == 1 ? stretches.get(0) : String.join("", stretches));
      _tokenIncomplete = false;
      skipTo(end + 1);
    }
  }

  /**
   * At the start of an array, takes values for as long as they are plain digits, and returns how
   * many. Whatever comes next, the array's end too, is for {@code nextToken}.
   */
  int takeDigits(long[] values) {
    int count = 0;
    int start = _inputPtr;
    long value = 0;
    for (int index = start; index < _inputEnd && count < values.length; index++) {
      char character = _inputBuffer[index];
      if (character >= '0' && character <= '9') {
        value = value * 10 + character - '0';
      } else if (character == ' ' && index == start) {
        start++;
      } else if ((character == ',' || character == ']') && isPlain(start, index - start)) {
        values[count++] = value;
        _parsingContext.expectComma();
        _inputPtr = index;
        if (character == ']') {
          break;
        }
        start = index + 1;
        value = 0;
      } else {
        break;
      }
    }
    return count;
  }

  private boolean isPlain(int start, int digits) {
    return digits == 1 || (digits > 1 && digits <= MOST_DIGITS && _inputBuffer[start] != '0');
  }

  /** What lies past the buffer is counted as read, so that later faults keep their places. */
  private void skipTo(int index) throws IOException {
    int unread = Math.max(0, index - (int) _currInputProcessed - _inputEnd);
    _currInputProcessed += _reader.skip(unread);
    _currInputRowStart -= unread;
    _inputPtr = index - (int) _currInputProcessed;
  }
}
