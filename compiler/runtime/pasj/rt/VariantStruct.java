package pasj.rt;

import java.util.BitSet;

/**
 * A variant record, with separate JVM fields for each variant. The live variants, which never
 * overlap, hold the current value of their bytes; the shadow array holds that of all other bytes.
 */
public abstract class VariantStruct extends Struct {
  /**
   * The bit of `liveMask`, unused by the fixed part, that marks `shadow` as shared with another
   * record.
   */
  private static final long SHARES_SHADOW = 1;

  /** One bit for each live variant below 64. */
  private long liveMask;
  /** The live variants from 64 on; nearly always null. */
  private BitSet extraLiveVariants;
  /** Null until one variant displaces another, and then of the record's size. */
  private byte[] shadow;

  protected VariantStruct() {}

  /** Makes the fields of `variant` current. */
  public final void use$(int variant) {
    if (!isLive(variant))
      activate(variant);
  }

  public final void assignVariants$(VariantStruct from) {
    if (from.shadow != null)
      from.liveMask |= SHARES_SHADOW;
    liveMask = from.liveMask;
    extraLiveVariants =
        from.extraLiveVariants == null ? null : (BitSet)from.extraLiveVariants.clone();
    shadow = from.shadow;
  }

  final boolean isLive(int variant) {
    if (variant < Long.SIZE)
      return (liveMask >>> variant & 1) != 0;
    return extraLiveVariants != null && extraLiveVariants.get(variant);
  }

  /** Returns the bytes that no live field holds, for reading. */
  final byte[] getShadow(Layout layout) {
    if (shadow == null)
      shadow = new byte[layout.size];
    return shadow;
  }

  /** Like `getShadow`, but copies a shared array first. */
  final byte[] getWritableShadow(Layout layout) {
    if ((liveMask & SHARES_SHADOW) != 0)
      shadow = shadow.clone();
    liveMask &= ~SHARES_SHADOW;
    return getShadow(layout);
  }

  /** Moves the bytes of the live `variant` to the shadow. */
  final void deactivate(Layout layout, int variant) {
    byte[] bytes = getWritableShadow(layout);
    for (Layout.Field field : layout.fieldsByVariant[variant])
      Storage.readField(this, field, 0, bytes, field.offset(), field.size());
    setLive(variant, false);
  }

  private void activate(int variant) {
    boolean isInitial = liveMask == 0 && extraLiveVariants == null && shadow == null;
    if (!isInitial)
      transferBytes(Layout.of(this), variant);
    setLive(variant, true);
  }

  private void transferBytes(Layout layout, int variant) {
    if (variant == 0 || variant >= layout.overlappingVariants.length)
      return;
    for (int overlapping : layout.overlappingVariants[variant]) {
      if (isLive(overlapping))
        deactivate(layout, overlapping);
    }
    if (shadow == null)
      return;
    for (Layout.Field field : layout.fieldsByVariant[variant])
      Storage.writeField(this, field, 0, shadow, field.offset(), field.size());
  }

  private void setLive(int variant, boolean value) {
    if (variant < Long.SIZE) {
      liveMask = value ? liveMask | 1L << variant : liveMask & ~(1L << variant);
    } else {
      if (extraLiveVariants == null)
        extraLiveVariants = new BitSet();
      extraLiveVariants.set(variant, value);
    }
  }
}
