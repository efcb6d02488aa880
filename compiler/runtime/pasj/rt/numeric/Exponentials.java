package pasj.rt.numeric;

import pasj.rt.Float80;
import pasj.rt.SoftFloat80;

/**
 * Exp and Ln in 80 bits. Native code composes them from x87 instructions with 64-bit constants.
 * These methods round at the same steps, which determines results such as Trunc(Exp(3 * Ln(5))).
 */
public final class Exponentials {
  private static final DoubleDouble LN_2 =
      new DoubleDouble(0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56);
  private static final DoubleDouble LOG2_E = new DoubleDouble(0x1.71547652b82fep0, 0x1.778p-56);
  /** The relative error of the processor's ln 2. */
  private static final double LN_2_EXCESS = (0x1.acp-56 - 0x1.abc9e3b39803fp-56) / LN_2.high();
  /** ln 2 in two parts, the first short enough for its multiples to be exact. */
  private static final double LN_2_HEAD = 0x1.62e42feep-1;
  private static final double LN_2_TAIL = 0x1.a39ef35793c76p-33;
  /** From this exponent of x on, exp(x) overflows or is zero. */
  private static final int MAX_EXPONENT = 14;
  /** Below this exponent of x, exp(x) is 1. */
  private static final int MIN_EXPONENT = -70;
  private static final long TEN_SEVENTHS = 0xB6DB_6DB6_DB6D_B6DBL;

  private static final int STEPS = 256;
  private static final int MIDDLE = STEPS / 2;
  /** exp((i - MIDDLE) / STEPS) - 1, computed lazily. */
  private static final DoubleDouble[] TABLE = new DoubleDouble[STEPS + 1];
  /** -ln of the double nearest to STEPS / i, computed lazily. */
  private static final DoubleDouble[] LOGARITHMS = new DoubleDouble[2 * STEPS];

  private Exponentials() {}

  public static Float80 exp(Float80 x, Float80 result) {
    if (!x.isFinite())
      return Float80.isInfinite(x) && x.isNegative() ? Float80.clear(result)
                                                     : Float80.add(x, x, result);
    DoubleDouble value =
        DoubleDouble.ofScaled(x, Math.max(MIN_EXPONENT, Math.min(x.getExponent(), MAX_EXPONENT)));
    double binaryExponent = Math.rint(value.high() * LOG2_E.high());
    // Subtracting the multiple of LN_2_HEAD is exact.
    DoubleDouble reduced =
        DoubleDouble.normalise(value.high() - binaryExponent * LN_2_HEAD, value.low())
            .minus(DoubleDouble.ofProduct(binaryExponent, LN_2_TAIL).rounded())
            .rounded();
    DoubleDouble exponent = reduced.times(LOG2_E).rounded().times(LN_2);
    return expMinusOne(exponent.high(), exponent.low())
        .rounded()
        .plus(1)
        .store((int)binaryExponent, result);
  }

  public static Float80 ln(Float80 x, Float80 result) {
    if (x.isZero())
      return SoftFloat80.setPole(result, true);
    if (x.isNegative() && !Float80.isNan(x))
      return SoftFloat80.setInvalid(result);
    if (!x.isFinite())
      return Float80.add(x, x, result);
    // The mantissa is in 0.71..1.43.
    int mantissaExponent = x.getNormalizedSignificand() < TEN_SEVENTHS ? 0 : -1;
    double binaryExponent = x.getExponent() - mantissaExponent;
    DoubleDouble mantissa = DoubleDouble.ofScaled(x, mantissaExponent);
    int step = (int)(mantissa.high() * STEPS + 0.5);
    double reciprocal = (double)STEPS / step;
    // mantissa * reciprocal is 1 + z + zLow.
    double product = mantissa.high() * reciprocal;
    double productLow =
        Math.fma(mantissa.high(), reciprocal, -product) + mantissa.low() * reciprocal;
    double z = product - 1 + productLow;
    double zLow = productLow - (z - (product - 1));
    double half = z * (-z / 2);
    double tail =
        z * half *
        (-2. / 3 +
         z * (1. / 2 + z * (-2. / 5 + z * (1. / 3 + z * (-2. / 7 + z * (1. / 4 - z * (2. / 9)))))));
    // The terms in order of magnitude, with the rounding error of each sum.
    DoubleDouble tableEntry = getLogarithmEntry(step);
    double multiple = binaryExponent * LN_2.high();
    double coarse = multiple + tableEntry.high();
    double sum = coarse + z;
    double total = sum + half;
    double errors = tableEntry.high() - (coarse - multiple) + (z - (sum - coarse)) +
                    (half - (total - sum)) + Math.fma(binaryExponent, LN_2.high(), -multiple) +
                    Math.fma(z, -z / 2, -half);
    double low =
        errors + binaryExponent * LN_2.low() + tableEntry.low() + zLow * (1 - z * (1 - z)) + tail;
    return DoubleDouble.normalise(total, low + (total + low) * LN_2_EXCESS).store(0, result);
  }

  private static DoubleDouble getLogarithmEntry(int step) {
    DoubleDouble entry = LOGARITHMS[step];
    return entry != null ? entry
                         : (LOGARITHMS[step] = computeLogarithm((double)STEPS / step).negated());
  }

  /** One step of Newton's method doubles the digits of Java's logarithm. */
  private static DoubleDouble computeLogarithm(double x) {
    double estimate = Math.log(x);
    return sumSeries(-estimate).times(x).plus(x - 1).plus(estimate);
  }

  /** Requires `high + low` in -1/2..1/2. Uses plain doubles to stay small enough to inline. */
  private static DoubleDouble expMinusOne(double high, double low) {
    double step = Math.rint(high * STEPS);
    double r = high - step / STEPS;
    double half = r * r / 2;
    double tail =
        r * half * (1. / 3 + r * (1. / 12) + half * (1. / 30 + r * (1. / 180) + half * (1. / 630)));
    double residual = r + half;
    double residualLow =
        half - (residual - r) + Math.fma(r, r / 2, -half) + (low + residual * low) + tail;
    DoubleDouble tableEntry = getTableEntry((int)step);
    // (1 + tableEntry) * (1 + residual) - 1, with the rounding error of each step.
    double sum = tableEntry.high() + residual;
    double product = tableEntry.high() * residual;
    double total = sum + product;
    double errors = residual - (sum - tableEntry.high()) + (product - (total - sum)) +
                    Math.fma(tableEntry.high(), residual, -product);
    return DoubleDouble.normalise(total, errors + tableEntry.low() * (1 + residual) +
                                             Math.fma(tableEntry.high(), residualLow, residualLow));
  }

  private static DoubleDouble getTableEntry(int step) {
    if (TABLE[step + MIDDLE] == null)
      TABLE[step + MIDDLE] = sumSeries((double)step / STEPS);
    return TABLE[step + MIDDLE];
  }

  private static DoubleDouble sumSeries(double x) {
    DoubleDouble sum = DoubleDouble.of(0);
    for (int n = 26; n > 0; n--)
      sum = sum.plus(1).times(x).dividedBy(n);
    return sum;
  }
}
