package dev.wayout.read.step;

/** An instance is of a type that is not supported, or has an attribute that its schema does not allow. */
public final class UnusableInstanceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** {@code predicate} follows the instance's number and type. */
    public UnusableInstanceException(Instance instance, String predicate) {
        super(instance + " " + predicate);
    }

    public static UnusableInstanceException ofUnsupportedType(Instance instance) {
        return new UnusableInstanceException(instance, "is not supported");
    }
}
