package gridsolver.game2048;

import java.util.Arrays;

/**
 * Maps lines that the search has visited to the best known path that leads to them.
 *
 * <p>Entries are appended to one array, and a hash only says where to look: a hit compares every
 * word. The table starts empty, grows with use, and is cleared when it is full. Losing an entry
 * costs time and never changes an answer.
 *
 * <pre>
 * slots     hash -> where the newest entry with that hash starts, or 0
 * entries   unused | path, size, words... | path, size, words... | free
 * </pre>
 */
final class TranspositionTable {
  /** 8 MB of entries, and 1 MB of slots. */
  static final int MAX_WORDS = 1 << 20;

  private static final int INITIAL_WORDS = 1 << 10;
  private static final int WORDS_PER_SLOT = 4;
  private static final int HEADER_WORDS = 2;

  private final int maxWords;
  private long[] entries = {};
  private int[] slots = {0};
  private int end = 1;

  TranspositionTable(int maxWords) {
    this.maxWords = maxWords;
  }

  /** Returns whether a better path is known to lead to these lines; if not, records this one. */
  boolean isDominated(Lines lines, long path) {
    int size = lines.size();
    int hash = hash(lines.words, 0, size);
    int entry = slots[hash & (slots.length - 1)];
    if (entry != 0 && matches(entry, lines.words, size)) {
      entries[entry] = Math.min(entries[entry], path);
      return entries[entry] < path;
    }
    if (end + HEADER_WORDS + size > entries.length) {
      makeRoom();
    }
    slots[hash & (slots.length - 1)] = end;
    entries[end] = path;
    entries[end + 1] = size;
    System.arraycopy(lines.words, 0, entries, end + HEADER_WORDS, size);
    end += HEADER_WORDS + size;
    return false;
  }

  private boolean matches(int entry, long[] words, int size) {
    int from = entry + HEADER_WORDS;
    return Arrays.equals(entries, from, from + (int) entries[entry + 1], words, 0, size);
  }

  private void makeRoom() {
    if (entries.length >= maxWords) {
      Arrays.fill(slots, 0);
      end = 1;
      return;
    }
    entries = Arrays.copyOf(entries, Math.max(INITIAL_WORDS, 4 * entries.length));
    slots = new int[entries.length / WORDS_PER_SLOT];
    for (int entry = 1; entry < end; entry += HEADER_WORDS + (int) entries[entry + 1]) {
      slots[hash(entries, entry + HEADER_WORDS, (int) entries[entry + 1]) & (slots.length - 1)] =
          entry;
    }
  }

  static int hash(long[] words, int from, int size) {
    long hash = 0;
    for (int index = from; index < from + size; index++) {
      hash = Long.rotateLeft(hash, 23) + words[index];
    }
    // Multiplying by 2^64 over the golden ratio spreads every bit into the upper half.
    return (int) (((hash ^ hash >>> 32) * 0x9E37_79B9_7F4A_7C15L) >>> 32);
  }
}
