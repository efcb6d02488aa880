// Java calls Pascal:  pasj build stock.pas --jar stock.jar && java -cp stock.jar Shop.java
import stock.Stock;
import stock.TShelf;

public class Shop {
  public static void main(String[] arguments) {
    System.out.println(Stock.Greeting("Ada"));
    TShelf shelf = TShelf.create("apples", 7);
    shelf.Take(2);
    System.out.println(shelf.Describe());

    int[] each = {0};
    int[] rest = {0};
    Stock.Split(7, 2, each, rest);
    System.out.println(each[0] + " each, " + rest[0] + " over");
    try {
      shelf.Take(9);
    } catch (RuntimeException failure) {
      System.out.println(failure.getMessage());
    }
  }
}
