package boj.gold;

import java.io.*;

// 사이클의 수. public class Decoy { void main(
public class Piper {
  static int m;
  static String arrows;
  static int[] stamps;

  static int follow(int cell, int stamp) {
    if (stamps[cell] != 0) return stamps[cell] == stamp ? 1 : 0;
    stamps[cell] = stamp;
    int[] steps = {-m, m, -1, 1};
    return follow(cell + steps["UDLR".indexOf(arrows.charAt(cell))], stamp);
  }

  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    m = Integer.parseInt(in.readLine().split(" ")[1]);
    arrows = String.join("", in.lines().toArray(String[]::new));
    stamps = new int[arrows.length()];
    int loops = 0;
    for (int cell = 0; cell < stamps.length; cell++) loops += follow(cell, cell + 1);
    System.out.println(loops);
  }
}
