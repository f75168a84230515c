package dev.wayout.read.dxf.entity;

import static dev.wayout.read.input.InvalidInputException.quote;

import dev.wayout.geometry.Transform3;
import dev.wayout.geometry.Vector3;
import java.util.ArrayList;
import java.util.List;

/**
 * An entity, table entry or object of a DXF file, or a range of its groups. A getter returns the first group with a
 * code. A number is validated when it is read, so that an invalid value in an unused group is no error.
 *
 * @param children the vertices of a POLYLINE, the attributes of an INSERT, or the embedded MTEXT of an ATTRIB
 */
public record Entity(String type, Location location, List<Group> groups, List<Entity> children) {
    /**
     * A group code with its value.
     *
     * @param number NaN unless the value is a valid number
     * @param text the value of a string, or of an invalid number
     */
    public record Group(int code, int position, double number, String text) {}

    public boolean hasGroup(int code) {
        return findIndex(code) >= 0;
    }

    /** Returns the empty string if the group is absent. */
    public String getText(int code) {
        int index = findIndex(code);
        return index < 0 ? "" : groups.get(index).text;
    }

    public double getNumber(int code, double defaultValue) {
        int index = findIndex(code);
        return index < 0 ? defaultValue : validateNumber(groups.get(index));
    }

    /** Returns 0 if the group is absent. */
    public int getInteger(int code) {
        return (int) getNumber(code, 0);
    }

    /** Whether the group has any bit of {@code mask}. */
    public boolean hasFlag(int code, int mask) {
        return (getInteger(code) & mask) != 0;
    }

    /** Returns the angle in radians of a group in degrees. */
    public double getAngle(int code) {
        return Math.toRadians(getNumber(code, 0));
    }

    /** Returns the point whose X has {@code code}. An absent coordinate is 0. */
    public Vector3 getPoint(int code) {
        return new Vector3(getNumber(code, 0), getNumber(code + 10, 0), getNumber(code + 20, 0));
    }

    /** Returns the unit extrusion direction, which is the Z axis of the object coordinate system. */
    public Vector3 getExtrusion() {
        Vector3 direction = new Vector3(getNumber(210, 0), getNumber(220, 0), getNumber(230, 1)).normalize();
        return direction.length() == 0 ? Vector3.Z_AXIS : direction;
    }

    /** Returns the transform from the object coordinate system, with the plane z = 0 at {@code elevation}. */
    public Transform3 createObjectTransform(double elevation) {
        return Transform3.ofExtrusion(getExtrusion()).translate(new Vector3(0, 0, elevation));
    }

    public List<Double> listNumbers(int code) {
        return groups.stream()
                .filter(group -> group.code == code)
                .map(this::validateNumber)
                .toList();
    }

    public List<Vector3> listPoints(int code) {
        return splitAt(code).stream().map(part -> part.getPoint(code)).toList();
    }

    /** Returns a range for each group with {@code code}, from that group to the next such group. */
    public List<Entity> splitAt(int code) {
        List<Entity> parts = new ArrayList<>();
        int start = findIndex(code);
        for (int end = start + 1; start >= 0 && end <= groups.size(); end++) {
            if (end == groups.size() || groups.get(end).code == code) {
                parts.add(selectRange(start, end));
                start = end;
            }
        }
        return parts;
    }

    /** Returns the range before the first group with {@code code}, or everything if there is none. */
    public Entity truncateAt(int code) {
        int index = findIndex(code);
        return index < 0 ? this : selectRange(0, index);
    }

    /** Names the entity for a message, with its position. */
    public String describeEntity() {
        boolean isIdentifier = type.matches("\\w{1,60}");
        return "the entity " + (isIdentifier ? type : quote(type)) + " at " + location.describePosition();
    }

    private Entity selectRange(int start, int end) {
        return new Entity(type, location, groups.subList(start, end), List.of());
    }

    private int findIndex(int code) {
        for (int index = 0; index < groups.size(); index++) {
            if (groups.get(index).code == code) {
                return index;
            }
        }
        return -1;
    }

    private double validateNumber(Group group) {
        if (!Double.isFinite(group.number)) {
            throw location.withPosition(group.position)
                    .createError("the value " + quote(group.text) + " of group code " + group.code
                            + " is not a finite number");
        }
        return group.number;
    }
}
