/** The least that a JVM takes to print a line. */
public class Hello {
  public static void main(String[] arguments) { System.out.println("Hello"); }
}
