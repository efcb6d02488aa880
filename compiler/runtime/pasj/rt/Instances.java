package pasj.rt;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Reflection on objects and class references, for the methods of TObject. */
public final class Instances {
  /** Proxy objects by address, for numbers and pointers that are cast to a class type. */
  private static Map<Long, Instance> proxies;
  private static Map<Object, Object> addresses;

  private Instances() {}

  public static Object create(Object type) { return ((Instance)type).fresh$(); }

  public static Object getClassReference(Object object) { return ((Instance)object).class$(); }

  public static Object getJavaClass(Object object) { return Ptr.object(object).getClass(); }

  public static Object getParent(Object type) { return ((Instance)type).parent$(); }

  public static AnsiString getClassName(Object type) {
    return AnsiString.ofLatin1(((Instance)type).name$());
  }

  public static AnsiString getUnitName(Object type) {
    return AnsiString.ofLatin1(((Instance)type).unit$());
  }

  public static long getInstanceSize(Object type) { return Layout.of((Instance)type).size; }

  /** `object` may also be a class reference, since a prototype is an instance of its class. */
  public static boolean isInstance(Object object, Object type) {
    return type != null && type.getClass().isInstance(object);
  }

  /** `identifier` is a GUID in upper case, or the string of a CORBA interface. */
  public static boolean hasInterface(Object type, AnsiString identifier) {
    String list = ((Instance)type).interfaces$();
    String entry = AnsiString.toLatin1(identifier) + "=";
    return list.startsWith(entry) || list.contains(";" + entry);
  }

  public static long getIdentityHash(Object object) { return System.identityHashCode(object); }

  /** Returns the object that starts at `pointer`, or else `pointer`. */
  public static Object locate(Object pointer) {
    if (!(pointer instanceof Ptr address))
      return pointer;
    Ptr location = Locations.toRecordOffset(address.getOutermost());
    return location.offset == 0 && location.base instanceof Instance ? location.base : pointer;
  }

  /** Returns the object at `pointer`, or else a proxy of class `type` for that address. */
  public static Object ofPointer(Object pointer, Object type) {
    if (pointer == null || pointer instanceof Instance)
      return pointer;
    long address = Addresses.getAddress(pointer);
    Object target = Addresses.getPointer(address);
    if (target == null || target instanceof Instance)
      return target;
    return getProxy(address, pointer, type);
  }

  private static synchronized Instance getProxy(long address, Object pointer, Object type) {
    if (proxies == null) {
      proxies = new HashMap<>();
      addresses = new IdentityHashMap<>();
    }
    Instance proxy = proxies.get(address);
    if (proxy == null) {
      proxy = (Instance)create(type);
      proxies.put(address, proxy);
      addresses.put(proxy, pointer);
    }
    return proxy;
  }

  /** Returns the pointer for which `object` is a proxy, or else `object`. */
  public static Object toPointer(Object object) {
    return addresses == null ? object : findProxiedPointer(object);
  }

  private static synchronized Object findProxiedPointer(Object object) {
    return addresses.getOrDefault(object, object);
  }
}
