/** programs/rays.pas in plain Java. */
public class Rays {
  record Vec(double x, double y, double z) {
    Vec add(Vec b) { return new Vec(x + b.x, y + b.y, z + b.z); }
    Vec sub(Vec b) { return new Vec(x - b.x, y - b.y, z - b.z); }
    Vec scale(double k) { return new Vec(x * k, y * k, z * k); }
    double dot(Vec b) { return x * b.x + y * b.y + z * b.z; }
    Vec normal() { return scale(1 / Math.sqrt(dot(this))); }
  }

  record Sphere(Vec centre, double radius) {}

  static final int SIDE = 2000;
  static final Sphere[] spheres = new Sphere[16];

  static double trace(Vec origin, Vec direction, int depth) {
    Sphere hit = null;
    double nearest = 1000;
    for (Sphere sphere : spheres) {
      Vec toCentre = sphere.centre.sub(origin);
      double along = toCentre.dot(direction);
      double gap = sphere.radius * sphere.radius - toCentre.dot(toCentre) + along * along;
      if (gap > 0 && along > 0 && along - Math.sqrt(gap) < nearest) {
        nearest = along - Math.sqrt(gap);
        hit = sphere;
      }
    }
    if (hit == null || depth == 0)
      return Math.abs(direction.y);
    Vec point = origin.add(direction.scale(nearest));
    Vec outward = point.sub(hit.centre).normal();
    Vec reflected = direction.sub(outward.scale(2 * direction.dot(outward)));
    return 0.25 * Math.abs(outward.z) + 0.75 * trace(point, reflected, depth - 1);
  }

  public static void main(String[] arguments) {
    for (int i = 0; i < spheres.length; i++)
      spheres[i] = new Sphere(new Vec(2 * (i % 4) - 3, 2 * (i / 4) - 3, 9 + i % 3), 0.875);
    long brightness = 0;
    for (int row = 1; row <= SIDE; row++)
      for (int column = 1; column <= SIDE; column++) {
        Vec direction = new Vec(column - SIDE / 2, row - SIDE / 2, SIDE).normal();
        brightness += (long)Math.rint(255 * trace(new Vec(0, 0, 0), direction, 4));
      }
    System.out.println(brightness);
  }
}
