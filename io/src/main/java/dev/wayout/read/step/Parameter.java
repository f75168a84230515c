package dev.wayout.read.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An attribute of {@code owner}, or an item in one. Each conversion throws {@link UnusableInstanceException} for another type. */
public record Parameter(Instance owner, Object value) {

    public boolean isSet() {
        return !value.equals(Lexer.UNSET);
    }

    public boolean isReference() {
        return value instanceof Lexer.Reference;
    }

    /** Returns the item at {@code index} of a list, or an unset parameter. A typed value is the list of its type and its value. */
    public Parameter get(int index) {
        return new Parameter(
                owner, value instanceof List<?> items && index < items.size() ? items.get(index) : Lexer.UNSET);
    }

    /** Returns the items of a list; none for any other value. */
    public List<Parameter> listItems() {
        List<Parameter> parameters = new ArrayList<>();
        if (value instanceof List<?> items) {
            items.forEach(item -> parameters.add(new Parameter(owner, item)));
        }
        return parameters;
    }

    /** Returns the instances that the items of a list refer to. */
    public List<Instance> listInstances() {
        List<Instance> instances = new ArrayList<>();
        listItems().forEach(item -> instances.add(item.toInstance()));
        return instances;
    }

    /**
     * Returns the instance that this refers to.
     *
     * @throws InvalidInputException if the reference is dangling
     */
    public Instance toInstance() {
        if (value instanceof Lexer.Reference reference) {
            return owner.file.resolve(reference, owner);
        }
        throw new UnusableInstanceException(owner, "lacks a reference");
    }

    /** Returns empty if the parameter is unset. */
    public Optional<Instance> findInstance() {
        return isSet() ? Optional.of(toInstance()) : Optional.empty();
    }

    /** Returns the number of the instance referred to, without parsing it; -1 if this is no reference. */
    public long getReferencedNumber() {
        return value instanceof Lexer.Reference reference ? reference.number() : -1;
    }

    public double toNumber() {
        if (value instanceof Double number && Double.isFinite(number)) {
            return number;
        }
        throw new UnusableInstanceException(owner, "lacks a finite number");
    }

    /** Returns {@code defaultValue} if the parameter is unset. */
    public double toNumber(double defaultValue) {
        return isSet() ? toNumber() : defaultValue;
    }

    /** Returns a string without the space around it, or the name of an enumeration value; empty for any other value. */
    public String toText() {
        return switch (value) {
            case String text -> text.strip();
            case Lexer.Enumeration enumeration -> enumeration.name();
            default -> "";
        };
    }

    public boolean isTrue() {
        return toText().equals("T");
    }
}
