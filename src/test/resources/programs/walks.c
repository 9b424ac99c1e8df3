#include <stdio.h>

/* 사이클의 수 */
int n, m, loops, parent[1000000];
char grid[1000][1001];

int find(int x) {
  if (parent[x] == x) return x;
  return parent[x] = find(parent[x]);
}

int main(void) {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) scanf("%s", grid[i]);
  for (int x = 0; x < n * m; x++) parent[x] = x;
  for (int x = 0; x < n * m; x++) {
    char arrow = grid[x / m][x % m];
    int y = arrow == 'U' ? x - m : arrow == 'D' ? x + m : arrow == 'L' ? x - 1 : x + 1;
    int a = find(x), b = find(y);
    if (a == b) loops++;
    parent[a] = b;
  }
  printf("%d\n", loops);
  return 0;
}
