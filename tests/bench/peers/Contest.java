/** programs/contest.pas in plain Java. */
public class Contest {
  static final int N = 650;
  static final int CAPACITY = 100000;
  static final int ITEMS = 3000;

  public static void main(String[] arguments) {
    int[][] d = new int[N][N];
    int x = 12345;
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++) {
        x = (x * 1103 + 4721) % 1000003;
        d[i][j] = i == j ? 0 : x % 10 == 0 ? x % 997 + 1 : 1000000000;
      }
    for (int k = 0; k < N; k++)
      for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
          if (d[i][k] + d[k][j] < d[i][j])
            d[i][j] = d[i][k] + d[k][j];
    long sum = 0;
    for (int[] row : d)
      for (int distance : row)
        sum += distance;
    System.out.println(sum);

    int[] w = new int[ITEMS];
    int[] v = new int[ITEMS];
    for (int i = 0; i < ITEMS; i++) {
      x = (x * 1103 + 4721) % 1000003;
      w[i] = x % 500 + 1;
      v[i] = x / 100;
    }
    long[] best = new long[CAPACITY + 1];
    for (int i = 0; i < ITEMS; i++)
      for (int j = CAPACITY; j >= w[i]; j--)
        if (best[j - w[i]] + v[i] > best[j])
          best[j] = best[j - w[i]] + v[i];
    System.out.println(best[CAPACITY]);
  }
}
