package pasj.rt;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Maps between an enumeration's names and ordinals, given the compiler's list
 * 'name=ordinal,name=ordinal'.
 */
final class Enumerations {
  /**
   * Keyed by identity, since each list is a literal. Replaced, never modified: it needs no lock.
   */
  private static volatile Map<AnsiString, Enumerations> cache = new IdentityHashMap<>();

  private final Map<Integer, String> names = new HashMap<>();
  private final Map<String, Integer> ordinals = new HashMap<>();

  private Enumerations(String list) {
    for (String entry : list.split(",")) {
      int separatorIndex = entry.indexOf('=');
      String name = entry.substring(0, separatorIndex);
      int ordinal = (int)Long.parseLong(entry.substring(separatorIndex + 1));
      names.putIfAbsent(ordinal, name);
      ordinals.put(name.toLowerCase(Locale.ROOT), ordinal);
    }
  }

  /** Returns the name of `ordinal` in `list`, or null. */
  static String findName(AnsiString list, int ordinal) {
    return getOrParse(list).names.get(ordinal);
  }

  /** Returns the ordinal of `name` in `list`, ignoring case, or null. */
  static Integer findOrdinal(AnsiString list, String name) {
    return getOrParse(list).ordinals.get(name.toLowerCase(Locale.ROOT));
  }

  private static Enumerations getOrParse(AnsiString list) {
    Enumerations result = cache.get(list);
    if (result != null)
      return result;
    Map<AnsiString, Enumerations> extended = new IdentityHashMap<>(cache);
    extended.put(list, result = new Enumerations(list.toString()));
    cache = extended;
    return result;
  }
}
