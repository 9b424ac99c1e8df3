package gridsolver.zones;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Checks a row's letters and packs them into a map's two planes, eight letters at a time.
 *
 * <pre>
 * letter   byte        vertical          forward
 *   L      0100 1100      0                 0
 *   R      0101 0010      0                 1
 *   U      0101 0101      1                 0
 *   D      0100 0100      1                 1
 *                    not (bit 3 or 1)  not (bit 3 or 0)
 * </pre>
 *
 * <p>Any byte gives some pair of bits. It is a letter only if the pair spells it again.
 *
 * <p>The loops over words hold only shifts and logic, which the JIT turns into vector instructions.
 */
final class RowPacker {
  private static final long EACH_BYTE = 0x0101010101010101L;

  /** Few enough that the work on them stays in the first cache. */
  private static final int MOST_LETTERS_AT_ONCE = 2048;

  private final byte[] letters;
  private final LongBuffer lettersAsWords;
  private final long[] eights;
  private final long[] results;

  RowPacker(int columns) {
    eights = new long[wordsFor(Math.min(columns, MOST_LETTERS_AT_ONCE))];
    results = new long[eights.length];
    letters = new byte[eights.length * Long.BYTES];
    lettersAsWords = ByteBuffer.wrap(letters).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
  }

  /**
   * Packs {@code row} from the cell {@code start} on, where both planes must be clear. Returns
   * false, with part of the row packed, if it holds anything but U, D, L and R.
   */
  boolean pack(String row, long[] vertical, long[] forward, int start) {
    // A character beyond Latin-1 becomes '?', and so is refused.
    byte[] all = row.getBytes(StandardCharsets.ISO_8859_1);
    for (int column = 0; column < all.length; column += letters.length) {
      int count = Math.min(letters.length, all.length - column);
      int words = wordsFor(count);
      System.arraycopy(all, column, letters, 0, count);
      // L sets no bit, so it can fill the last word.
      Arrays.fill(letters, count, words * Long.BYTES, (byte) 'L');
      lettersAsWords.get(0, eights, 0, words);
      respell(eights, results, words);
      if (!Arrays.equals(eights, 0, words, results, 0, words)) {
        return false;
      }
      gather(eights, 1, results, words);
      store(results, words, vertical, start + column);
      gather(eights, 0, results, words);
      store(results, words, forward, start + column);
    }
    return true;
  }

  private static int wordsFor(int letters) {
    return (letters + Long.BYTES - 1) / Long.BYTES;
  }

  /** From L, U differs in bits 4, 3 and 0; R in bits 4 to 1; and D in bit 3. */
  private static void respell(long[] eights, long[] spelt, int words) {
    for (int word = 0; word < words; word++) {
      long eight = eights[word];
      long vertical = ~((eight >>> 3) | (eight >>> 1)) & EACH_BYTE;
      long forward = ~((eight >>> 3) | eight) & EACH_BYTE;
      long up = vertical & ~forward;
      long right = forward & ~vertical;
      spelt[word] =
          ('L' * EACH_BYTE)
              ^ ((up | right) << 4)
              ^ ((vertical | forward) << 3)
              ^ (right << 2)
              ^ (right << 1)
              ^ up;
    }
  }

  /** Puts "not (bit 3 or {@code bit})" of each word's eight letters in its lowest byte. */
  private static void gather(long[] eights, int bit, long[] bytes, int words) {
    for (int word = 0; word < words; word++) {
      long bits = ~((eights[word] >>> 3) | (eights[word] >>> bit)) & EACH_BYTE;
      // Each step draws neighbours together: ones into twos, then into fours, then into the eight.
      bits |= bits >>> 7;
      bits |= bits >>> 14;
      bytes[word] = (bits | (bits >>> 28)) & 0xFF;
    }
  }

  private static void store(long[] bytes, int words, long[] plane, int start) {
    for (int first = 0; first < words; first += Long.BYTES) {
      long window = 0;
      for (int word = Math.min(first + Long.BYTES, words) - 1; word >= first; word--) {
        window = (window << 8) | bytes[word];
      }
      Bits.setWindow(plane, start + first * Long.BYTES, window);
    }
  }
}
