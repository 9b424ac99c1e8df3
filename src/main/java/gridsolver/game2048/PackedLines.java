package gridsolver.game2048;

/**
 * Lines of up to 20 cells, two words to a line. A rank has six bits, and each word holds three of
 * them for every cell, so no operation has to carry cells from one word to the next.
 *
 * <pre>
 * bit          63-60   59-57   ...   5-3   2-0
 * cell           -       19    ...    1     0
 * low word     0000     cba    ...   cba   cba      rank = fedcba in binary
 * high word    0000     fed    ...   fed   fed
 * mask         0000     00x    ...   00x   00x
 * </pre>
 *
 * <p>Constants are in octal, where one digit is one cell. The drawings below put cell 0 on the
 * left.
 */
final class PackedLines extends Lines {
  static final int MAX_SIDE = 20;

  private static final int CELL_BITS = 3;
  static final long ALL_CELLS = 0_1111_1111_1111_1111_1111L;
  private static final long EVEN_CELLS = 0_0707_0707_0707_0707_0707L;
  private static final long EVEN_PAIRS = 0_0077_0077_0077_0077_0077L;
  private static final long QUAD = 0_7777L;
  private static final long EVEN_QUADS = 0_0000_7777_0000_7777L;
  private static final long FIRST_TWO_QUADS = 0_7777_7777L;

  PackedLines() {
    super(MAX_SIDE, 2);
  }

  @Override
  Lines newEmpty() {
    return new PackedLines();
  }

  @Override
  int cellBits() {
    return CELL_BITS;
  }

  @Override
  int wordsPerLine() {
    return 2;
  }

  @Override
  void write(int line, byte[] ranks, int offset, int length) {
    long low = 0;
    long high = 0;
    for (int index = offset + length - 1; index >= offset; index--) {
      low = low << CELL_BITS | (ranks[index] & 7);
      high = high << CELL_BITS | ranks[index] >> CELL_BITS;
    }
    words[2 * line] = low;
    words[2 * line + 1] = high;
  }

  @Override
  void copyLine(Lines source, int line, int shift) {
    words[2 * line] = source.words[2 * line] << shift;
    words[2 * line + 1] = source.words[2 * line + 1] << shift;
  }

  @Override
  long tiles(int line) {
    return anyBit(words[2 * line] | words[2 * line + 1]) & ALL_CELLS;
  }

  @Override
  long tilesOfRank(int line, int rank) {
    long low = words[2 * line] ^ (rank & 7) * ALL_CELLS;
    long high = words[2 * line + 1] ^ (rank >> CELL_BITS) * ALL_CELLS;
    return ~anyBit(low | high) & ALL_CELLS;
  }

  @Override
  long sameAsNext(int line) {
    long low = words[2 * line];
    long high = words[2 * line + 1];
    return ~anyBit((low ^ low >>> CELL_BITS) | (high ^ high >>> CELL_BITS));
  }

  /**
   * Doubling adds 1 to the rank. Low bits of 111 overflow into the next cell, so that carry is
   * taken back and added to the high word. No rank reaches 63, so the high word never overflows.
   */
  @Override
  void mergePair(int line, long cell) {
    long low = removeBits(words[2 * line], cell, CELL_BITS);
    long high = removeBits(words[2 * line + 1], cell, CELL_BITS);
    long carry = low & low >>> 1 & low >>> 2 & cell;
    words[2 * line] = low + cell - (carry << CELL_BITS);
    words[2 * line + 1] = high + carry;
  }

  @Override
  void delete(int line, long cell, int bits) {
    words[2 * line] = removeBits(words[2 * line], cell, bits);
    words[2 * line + 1] = removeBits(words[2 * line + 1], cell, bits);
  }

  /**
   * Cell c of line l must become cell l of line c. With l = 4L + i and c = 4C + j, that is two
   * exchanges which do not disturb each other: i with j, inside each block of 4 x 4 cells, and then
   * L with C, which moves whole blocks. The low and the high words each go through both.
   *
   * <p>Each exchange is made of delta swaps. {@code delta = (a >>> n ^ b) & mask} holds the bits in
   * which b's masked cells differ from those n bits further up in a. So {@code b ^= delta} and
   * {@code a ^= delta << n} trade the two groups, and change nothing else.
   */
  @Override
  void transpose() {
    for (int index = 0; index < 2 * MAX_SIDE; index += 8) {
      transposeWithinBlocks(index);
      transposeWithinBlocks(index + 1);
    }
    for (int index = 0; index < 8; index++) {
      transposeBlocks(index);
    }
  }

  /**
   * Takes the low or the high words of four lines in a row, and does their five blocks at once:
   *
   * <pre>
   * first    a b c d    single    a e c g    pairs of    a e i m
   * second   e f g h    cells     b f d h    cells       b f j n
   * third    i j k l     -->      i m k o     -->        c g k o
   * fourth   m n o p              j n l p                d h l p
   * </pre>
   */
  private void transposeWithinBlocks(int index) {
    long first = words[index];
    long second = words[index + 2];
    long third = words[index + 4];
    long fourth = words[index + 6];
    long delta = (first >>> 3 ^ second) & EVEN_CELLS;
    first ^= delta << 3;
    second ^= delta;
    delta = (third >>> 3 ^ fourth) & EVEN_CELLS;
    third ^= delta << 3;
    fourth ^= delta;
    delta = (first >>> 6 ^ third) & EVEN_PAIRS;
    words[index] = first ^ delta << 6;
    words[index + 4] = third ^ delta;
    delta = (second >>> 6 ^ fourth) & EVEN_PAIRS;
    words[index + 2] = second ^ delta << 6;
    words[index + 6] = fourth ^ delta;
  }

  /**
   * Takes the low or the high words of every fourth line, as 5 x 5 quads. A quad is four cells, or
   * 12 bits. The last row and column trade places first, which leaves the 4 x 4 pattern of {@link
   * #transposeWithinBlocks}, with quads for cells:
   *
   * <pre>
   * first    . . . . A           . . . . a
   * second   . . . . B           . . . . b       lastQuads = A B C D
   * third    . . . . C    -->    . . . . c       traded    = A^a B^b C^c D^d
   * fourth   . . . . D           . . . . d
   * fifth    a b c d e           A B C D e
   * </pre>
   */
  private void transposeBlocks(int index) {
    long first = words[index];
    long second = words[index + 8];
    long third = words[index + 16];
    long fourth = words[index + 24];
    long fifth = words[index + 32];
    long lastQuads = first >>> 48 | second >>> 48 << 12 | third >>> 48 << 24 | fourth >>> 48 << 36;
    long traded = lastQuads ^ fifth;
    words[index + 32] = lastQuads | (fifth & QUAD << 48);
    first ^= (traded & QUAD) << 48;
    second ^= (traded & QUAD << 12) << 36;
    third ^= (traded & QUAD << 24) << 24;
    fourth ^= (traded & QUAD << 36) << 12;
    long delta = (first >>> 12 ^ second) & EVEN_QUADS;
    first ^= delta << 12;
    second ^= delta;
    delta = (third >>> 12 ^ fourth) & EVEN_QUADS;
    third ^= delta << 12;
    fourth ^= delta;
    delta = (first >>> 24 ^ third) & FIRST_TWO_QUADS;
    words[index] = first ^ delta << 24;
    words[index + 16] = third ^ delta;
    delta = (second >>> 24 ^ fourth) & FIRST_TWO_QUADS;
    words[index + 8] = second ^ delta << 24;
    words[index + 24] = fourth ^ delta;
  }

  /** Folds each cell's three bits into its lowest. The other bits of the result are meaningless. */
  static long anyBit(long word) {
    return word | word >>> 1 | word >>> 2;
  }
}
