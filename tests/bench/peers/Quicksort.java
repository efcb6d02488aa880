/** programs/quicksort.pas in plain Java. */
public class Quicksort {
  static final int COUNT = 8000000;
  static final int[] items = new int[COUNT + 1];

  static void sort(int first, int last) {
    int i = first;
    int j = last;
    int pivot = items[(first + last) / 2];
    do {
      while (items[i] < pivot)
        i++;
      while (items[j] > pivot)
        j--;
      if (i <= j) {
        int temporary = items[i];
        items[i++] = items[j];
        items[j--] = temporary;
      }
    } while (i <= j);
    if (first < j)
      sort(first, j);
    if (i < last)
      sort(i, last);
  }

  public static void main(String[] arguments) {
    long seed = 1;
    for (int i = 1; i <= COUNT; i++) {
      seed = seed * 48271 % 2147483647;
      items[i] = (int)seed;
    }
    sort(1, COUNT);
    System.out.println(items[1] + " " + items[COUNT / 2] + " " + items[COUNT]);
  }
}
