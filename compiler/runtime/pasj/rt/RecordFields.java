package pasj.rt;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The Pascal fields of a marked class, for the slow paths of recovery. */
final class RecordFields {
  private static final ClassValue<RecordFields> CACHE = new ClassValue<>() {
    @Override
    protected RecordFields computeValue(Class<?> type) {
      return new RecordFields(type);
    }
  };

  /** Scalars and references. */
  final List<Field> mutableFields = new ArrayList<>();
  /** The aggregate fields, which are allocated with the record. */
  final List<Field> aggregateFields = new ArrayList<>();

  private RecordFields(Class<?> type) {
    for (Field field : type.getFields()) {
      int flags = field.getModifiers();
      if (!Modifier.isStatic(flags) && !field.isSynthetic() &&
          Marked.class.isAssignableFrom(field.getDeclaringClass()))
        (Modifier.isFinal(flags) ? aggregateFields : mutableFields).add(field);
    }
  }

  static RecordFields of(Object record) { return CACHE.get(record.getClass()); }

  Object[] readValues(Object record) {
    Object[] values = new Object[mutableFields.size()];
    for (int i = 0; i < values.length; i++)
      values[i] = JavaField.read(mutableFields.get(i), record);
    return values;
  }
}
