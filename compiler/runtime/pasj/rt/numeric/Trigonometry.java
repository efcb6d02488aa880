package pasj.rt.numeric;

import pasj.rt.Float80;
import pasj.rt.SoftFloat80;

/** Sin, Cos and ArcTan in 80 bits, matching the x87 instructions. */
public final class Trigonometry {
  /** The processor reduces arguments by a pi of 66 bits, in two parts here. */
  private static final double HALF_PI_HEAD = 0x1.921fb54442d18p0;
  private static final double HALF_PI_TAIL = 0x1.1a6p-54;
  private static final DoubleDouble HALF_PI = new DoubleDouble(HALF_PI_HEAD, 0x1.1a62633145c07p-54);
  /** From this exponent on, the instructions return their argument. */
  private static final int LIMIT_EXPONENT = 63;
  /** Below this exponent, an angle equals its sine and tangent in 128 bits, and its cosine is 1. */
  private static final int TINY_EXPONENT = -70;
  private static final Float80 ONE = Float80.of(1);

  private static final int STEPS = 256;
  /** At 4 * i + quadrant: sin((i - STEPS) / STEPS + quadrant * pi / 2), computed lazily. */
  private static final DoubleDouble[] TABLE = new DoubleDouble[4 * (2 * STEPS + 1)];

  private Trigonometry() {}

  public static Float80 sin(Float80 x, Float80 result) {
    return isReducible(x) ? computeSine(x, 0).store(0, result) : storeUnreduced(x, result);
  }

  public static Float80 cos(Float80 x, Float80 result) {
    if (isReducible(x))
      return computeSine(x, 1).store(0, result);
    return storeUnreduced(x.isFinite() && x.getExponent() < 0 ? ONE : x, result);
  }

  public static Float80 tan(Float80 x, Float80 result) {
    if (!isReducible(x))
      return storeUnreduced(x, result);
    DoubleDouble sine = computeSine(x, 0);
    DoubleDouble cosine = computeSine(x, 1);
    double quotient = sine.high() / cosine.high();
    return DoubleDouble
        .normalise(quotient, sine.minus(cosine.times(quotient)).high() / cosine.high())
        .store(0, result);
  }

  public static Float80 arcTan(Float80 x, Float80 result) { return arcTan2(x, ONE, result); }

  /** Returns the angle of the point (`x`, `y`), in -pi..pi. */
  public static Float80 arcTan2(Float80 y, Float80 x, Float80 result) {
    if (Float80.isNan(x) || Float80.isNan(y))
      return SoftFloat80.propagateNan(y, x, result);
    if (!x.isFinite() || !y.isFinite() || x.isZero() || y.isZero()) {
      double angle = Math.atan2(getMagnitudeClass(y), getMagnitudeClass(x));
      return angle == 0 ? Float80.fromDouble(angle, result)
                        : HALF_PI.times(Math.rint(2 * angle / HALF_PI_HEAD) / 2).store(0, result);
    }
    int slopeExponent = y.getExponent() - x.getExponent();
    if (slopeExponent < TINY_EXPONENT && !x.isNegative())
      return Float80.divide(y, x, result);
    DoubleDouble scaledX = DoubleDouble.ofScaled(x, 0);
    DoubleDouble scaledY =
        DoubleDouble.ofScaled(y, Math.max(TINY_EXPONENT, Math.min(slopeExponent, -TINY_EXPONENT)));
    double estimate = Math.atan2(scaledY.high(), scaledX.high());
    // Rotating the point by -estimate leaves an angle so small that it equals its tangent.
    double quarterTurnCount = Math.rint(estimate / HALF_PI_HEAD);
    DoubleDouble reduced = HALF_PI.times(-quarterTurnCount).plus(estimate);
    DoubleDouble sine = computeSineInQuadrant(reduced.high(), reduced.low(), (int)quarterTurnCount);
    DoubleDouble cosine =
        computeSineInQuadrant(reduced.high(), reduced.low(), (int)quarterTurnCount + 1);
    double rotatedY = scaledY.times(cosine).minus(scaledX.times(sine)).high();
    double rotatedX = scaledX.high() * cosine.high() + scaledY.high() * sine.high();
    return DoubleDouble.normalise(estimate, rotatedY / rotatedX).store(0, result);
  }

  /** Returns 0, 1 or infinity, with the sign of `x`. */
  private static double getMagnitudeClass(Float80 x) {
    double magnitude = x.isZero() ? 0 : x.isFinite() ? 1 : Double.POSITIVE_INFINITY;
    return x.isNegative() ? -magnitude : magnitude;
  }

  private static boolean isReducible(Float80 x) {
    int exponent = x.getExponent();
    return exponent >= TINY_EXPONENT && exponent < LIMIT_EXPONENT && x.isFinite();
  }

  private static Float80 storeUnreduced(Float80 x, Float80 result) {
    return x.isFinite() ? Float80.copy(x, result) : Float80.subtract(x, x, result);
  }

  /** Returns sin(`x` + `quarterTurns` * pi / 2). */
  private static DoubleDouble computeSine(Float80 x, int quarterTurns) {
    DoubleDouble angle = DoubleDouble.of(x);
    double high = angle.high();
    double low = angle.low();
    // Subtracts whole turns, so few bits of them at a time that no digit is lost.
    while (Math.abs(high) > 0x1p32) {
      double multiple = 4 * Math.rint((float)(high / HALF_PI_HEAD) / 4);
      DoubleDouble rest = DoubleDouble.ofProduct(-multiple, HALF_PI_HEAD)
                              .plus(high)
                              .plus(low)
                              .plus(-multiple * HALF_PI_TAIL);
      high = rest.high();
      low = rest.low();
    }
    double count = Math.rint(high * (1 / HALF_PI_HEAD));
    DoubleDouble reduced =
        DoubleDouble.of(Math.fma(-count, HALF_PI_HEAD, high)).plus(low - count * HALF_PI_TAIL);
    return computeSineInQuadrant(reduced.high(), reduced.low(), (int)(long)count + quarterTurns);
  }

  /**
   * Returns sin(`high` + `low` + `quadrant` * pi / 2), for `high` in -1..1. Uses plain doubles to
   * stay small enough to inline.
   */
  private static DoubleDouble computeSineInQuadrant(double high, double low, int quadrant) {
    double step = Math.rint(high * STEPS);
    DoubleDouble value = getTableEntry((int)step, quadrant);
    DoubleDouble slope = getTableEntry((int)step, quadrant + 1);
    double r = high - step / STEPS;
    double half = r * (-r / 2);
    double sineTail = low + half * (low + r * (1. / 3 + half * (1. / 30 + half * (1. / 630))));
    double cosineTail =
        Math.fma(r, -r / 2, -half) - r * low + half * half * (1. / 6 + half * (1. / 90));
    // value * (1 + half) + slope * r, with the rounding error of each step.
    double linear = slope.high() * r;
    double quadratic = value.high() * half;
    double sum = value.high() + linear;
    double total = sum + quadratic;
    double errors = linear - (sum - value.high()) + (quadratic - (total - sum)) +
                    Math.fma(slope.high(), r, -linear) + Math.fma(value.high(), half, -quadratic);
    return DoubleDouble.normalise(total, errors + value.low() * (1 + half) + slope.low() * r +
                                             (slope.high() * sineTail + value.high() * cosineTail));
  }

  private static DoubleDouble getTableEntry(int step, int quadrant) {
    int index = 4 * (step + STEPS) + (quadrant & 3);
    DoubleDouble entry = TABLE[index];
    return entry != null ? entry : (TABLE[index] = sumSeries((double)step / STEPS, quadrant));
  }

  private static DoubleDouble sumSeries(double x, int quadrant) {
    boolean isCosine = (quadrant & 1) != 0;
    DoubleDouble sum = DoubleDouble.ONE;
    for (int n = isCosine ? 29 : 30; n > 0; n -= 2)
      sum = sum.times(-x * x).dividedBy(n * (n + 1)).plus(1);
    return sum.times((isCosine ? 1 : x) * (1 - (quadrant & 2)));
  }
}
