package gridsolver.game2048;

/**
 * Lines of up to 64 cells, as bit planes: a line has one word for each bit of a rank, and each word
 * one bit for each cell.
 *
 * <pre>
 * cell       63  ...  3  2  1  0
 * rank        0  ...  0  5  2  3
 * word 0      0  ...  0  1  0  1
 * word 1      0  ...  0  0  1  1
 * word 2      0  ...  0  1  0  0
 * mask        x  ...  x  x  x  x
 * </pre>
 */
final class BitPlaneLines extends Lines {
  /** A power of two, as the transposition needs. */
  private final int capacity;

  private final int planes;

  private BitPlaneLines(int capacity, int planes) {
    super(capacity, planes);
    this.capacity = capacity;
    this.planes = planes;
  }

  static Lines create(int side, int maxRank) {
    int capacity = side <= Integer.SIZE ? Integer.SIZE : Long.SIZE;
    return new BitPlaneLines(capacity, Integer.SIZE - Integer.numberOfLeadingZeros(maxRank));
  }

  @Override
  Lines newEmpty() {
    return new BitPlaneLines(capacity, planes);
  }

  @Override
  int cellBits() {
    return 1;
  }

  @Override
  int wordsPerLine() {
    return planes;
  }

  @Override
  void write(int line, byte[] ranks, int offset, int length) {
    for (int plane = 0; plane < planes; plane++) {
      long word = 0;
      for (int index = offset + length - 1; index >= offset; index--) {
        word = word << 1 | (ranks[index] >> plane & 1);
      }
      words[line * planes + plane] = word;
    }
  }

  @Override
  void copyLine(Lines source, int line, int shift) {
    for (int index = line * planes; index < (line + 1) * planes; index++) {
      words[index] = source.words[index] << shift;
    }
  }

  @Override
  long tiles(int line) {
    long tiles = 0;
    for (int plane = 0; plane < planes; plane++) {
      tiles |= words[line * planes + plane];
    }
    return tiles;
  }

  @Override
  long tilesOfRank(int line, int rank) {
    long different = 0;
    for (int plane = 0; plane < planes; plane++) {
      different |= words[line * planes + plane] ^ -(rank >> plane & 1L);
    }
    return ~different;
  }

  @Override
  long sameAsNext(int line) {
    long different = 0;
    for (int plane = 0; plane < planes; plane++) {
      long word = words[line * planes + plane];
      different |= word ^ word >>> 1;
    }
    return ~different;
  }

  @Override
  void mergePair(int line, long cell) {
    long carry = cell;
    for (int index = line * planes; index < (line + 1) * planes; index++) {
      long word = removeBits(words[index], cell, 1);
      words[index] = word ^ carry;
      carry &= word;
    }
  }

  @Override
  void delete(int line, long cell, int bits) {
    for (int index = line * planes; index < (line + 1) * planes; index++) {
      words[index] = removeBits(words[index], cell, bits);
    }
  }

  /** Exchanges the two off-diagonal quarters of ever smaller squares, by delta swaps. */
  @Override
  void transpose() {
    long lowHalves = capacity == Long.SIZE ? 0xFFFF_FFFFL : 0xFFFFL;
    for (int half = capacity / 2; half > 0; half /= 2, lowHalves ^= lowHalves << half) {
      int distance = half * planes;
      for (int square = 0; square < words.length; square += 2 * distance) {
        for (int index = square; index < square + distance; index++) {
          long delta = (words[index] >>> half ^ words[index + distance]) & lowHalves;
          words[index] ^= delta << half;
          words[index + distance] ^= delta;
        }
      }
    }
  }
}
