package dev.wayout.read.step;

import dev.wayout.read.input.InvalidInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entity instance. Instances with the same number are equal. */
public final class Instance {
    /** The name of its entity, in upper case. */
    public final String type;

    public final long number;
    final StepFile file;
    private final int offset;
    private final List<Object> attributes;

    Instance(StepFile file, int offset, long number, String type, List<Object> attributes) {
        this.file = file;
        this.offset = offset;
        this.number = number;
        this.type = type;
        this.attributes = attributes;
    }

    /** Returns the attribute at {@code index}. One beyond the last is unset, as in an earlier schema. */
    public Parameter get(int index) {
        return new Parameter(this, attributes).get(index);
    }

    public List<Parameter> listAttributes() {
        return new Parameter(this, attributes).listItems();
    }

    /** Returns the instance that the attribute at {@code index} refers to. */
    public Instance follow(int index) {
        return get(index).toInstance();
    }

    /** Returns an error with this instance's line. {@code predicate} follows its number and type. */
    public InvalidInputException createError(String predicate) {
        return file.createError(offset, this + " " + predicate);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Instance instance && number == instance.number;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(number);
    }

    @Override
    public String toString() {
        return "#" + number + " (" + type + ")";
    }
}
