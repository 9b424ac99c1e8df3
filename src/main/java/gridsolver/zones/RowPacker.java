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
 * <p>Any byte gives some pair of bits. The byte is valid only if it equals the letter for that
 * pair.
 */
final class RowPacker {
  private static final long EACH_BYTE = 0x0101010101010101L;

  /** Multiplying by this brings the lowest bits of eight bytes together in the highest byte. */
  private static final long GATHER = 0x0102040810204080L;

  /** Small enough that a chunk stays in the L1 cache. */
  private static final int MAX_CHUNK_LETTERS = 2048;

  private final byte[] letters;
  private final LongBuffer lettersAsWords;
  private final long[] letterWords;

  RowPacker(int columns) {
    letterWords = new long[wordsFor(Math.min(columns, MAX_CHUNK_LETTERS))];
    letters = new byte[letterWords.length * Long.BYTES];
    lettersAsWords = ByteBuffer.wrap(letters).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
  }

  /**
   * Packs {@code row} from the cell {@code start} on, where both planes must be clear. Returns
   * false, with part of the row packed, if it holds anything but U, D, L and R.
   */
  boolean pack(String row, long[] vertical, long[] forward, int start) {
    // A character beyond Latin-1 becomes '?', and so is rejected.
    byte[] all = row.getBytes(StandardCharsets.ISO_8859_1);
    for (int column = 0; column < all.length; column += letters.length) {
      int count = Math.min(letters.length, all.length - column);
      int words = wordsFor(count);
      System.arraycopy(all, column, letters, 0, count);
      // L sets no bit, so it can fill the last word.
      Arrays.fill(letters, count, words * Long.BYTES, (byte) 'L');
      lettersAsWords.get(0, letterWords, 0, words);
      for (int first = 0; first < words; first += Long.BYTES) {
        int last = Math.min(first + Long.BYTES, words) - 1;
        if (!packWindow(first, last, vertical, forward, start + column + first * Long.BYTES)) {
          return false;
        }
      }
    }
    return true;
  }

  private static int wordsFor(int letters) {
    return (letters + Long.BYTES - 1) / Long.BYTES;
  }

  /** Packs up to eight words of letters, which fill one word of each plane. */
  private boolean packWindow(int first, int last, long[] vertical, long[] forward, int cell) {
    long verticals = 0;
    long forwards = 0;
    long mismatches = 0;
    for (int word = last; word >= first; word--) {
      long packed = letterWords[word];
      long upOrDown = ~((packed >>> 3) | (packed >>> 1)) & EACH_BYTE;
      long rightOrDown = ~((packed >>> 3) | packed) & EACH_BYTE;
      long expected =
          'L' * EACH_BYTE
              + ('U' - 'L') * upOrDown
              + ('R' - 'L') * rightOrDown
              + ('D' - 'U' - 'R' + 'L') * (upOrDown & rightOrDown);
      mismatches |= expected ^ packed;
      verticals = (verticals << 8) | ((upOrDown * GATHER) >>> 56);
      forwards = (forwards << 8) | ((rightOrDown * GATHER) >>> 56);
    }
    BitPlanes.setWindow(vertical, cell, verticals);
    BitPlanes.setWindow(forward, cell, forwards);
    return mismatches == 0;
  }
}
