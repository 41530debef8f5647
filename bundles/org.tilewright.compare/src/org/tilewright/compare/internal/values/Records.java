package org.tilewright.compare.internal.values;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads and makes records by the names of their components. */
final class Records {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private Records() {}

    /** Without those that are null. */
    static Map<Object, Object> componentsOf(Object record) {
        Map<Object, Object> components = new LinkedHashMap<>();
        try {
            for (RecordComponent component : COMPONENTS.get(record.getClass())) {
                Object value = component.getAccessor().invoke(record);
                if (value != null) {
                    components.put(component.getName(), value);
                }
            }
        } catch (ReflectiveOperationException notPublic) {
            throw new IllegalStateException(notPublic);
        }
        return components;
    }

    /** Components that do not suit the type are an {@link IllegalArgumentException}. */
    static Object make(Class<?> type, Map<Object, Object> components) {
        List<RecordComponent> all = List.of(COMPONENTS.get(type));
        try {
            return type.getConstructor(
                            all.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(all.stream()
                            .map(each -> components.get(each.getName()))
                            .toArray());
        } catch (ReflectiveOperationException unfit) {
            throw new IllegalArgumentException("These parts make no " + type.getSimpleName(), unfit);
        }
    }
}
