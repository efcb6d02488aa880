package pasj.rt;

/** Conversions between Pascal's strings and pointers to zero-terminated characters. */
public final class CStrings {
  private CStrings() {}

  public static Ptr getCharAddress(AnsiString text, int index) {
    return text == null ? Ptr.ofUnmapped(index - 1) : toPChar(text).plus(index - 1);
  }

  public static Ptr getCharAddress(UnicodeString text, int index) {
    return text == null ? Ptr.ofUnmapped(2 * (index - 1)) : toPChar(text).plus(2 * (index - 1));
  }

  public static Ptr toPChar(AnsiString text) {
    byte[] bytes = AnsiString.getBytes(text);
    // A constant has its terminator, and a view of an array has an element there.
    if (text != null && text.referenceCount != Sequence.CONSTANT)
      bytes[text.length] = 0;
    return Ptr.cell(bytes, 0).ownedBy(text);
  }

  public static Ptr toPChar(UnicodeString text) {
    char[] chars = UnicodeString.getChars(text);
    chars[UnicodeString.length(text)] = 0;
    return Ptr.cell(chars, 0).ownedBy(text);
  }

  public static long length(Ptr chars) {
    int length = 0;
    while (chars != null && chars.getB(length) != 0)
      length++;
    return length;
  }

  public static AnsiString toAnsi(Ptr chars) {
    AnsiString result = AnsiString.allocate((int)length(chars));
    if (result != null)
      Storage.read(chars, result.bytes, 0, result.length);
    return result;
  }

  public static UnicodeString toUnicode(Ptr chars) {
    UnicodeString result = null;
    for (int offset = 0; chars != null && chars.getC(offset) != 0; offset += 2) {
      result = UnicodeString.append(result, chars.getC(offset));
    }
    return result;
  }
}
