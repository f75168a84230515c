package dev.wayout.web.view;

/**
 * What the page asks to be shown.
 *
 * @param colours {@code distance}, {@code leave-by}, {@code rset} or {@code margin}; the scenario decides if it is empty, or
 *     needs an evacuation that is missing
 */
public record ViewOptions(String colours, boolean evacuates) {
    /** The survey alone, coloured by distance. */
    public static final ViewOptions DISTANCES = new ViewOptions("distance", false);

    boolean showsSurveyColours() {
        return colours.equals("distance") || colours.equals("leave-by");
    }

    boolean showsLeaveBy(boolean byDefault) {
        return showsSurveyColours() ? colours.equals("leave-by") : byDefault;
    }

    boolean showsMargin(boolean byDefault) {
        return colours.isEmpty() ? byDefault : colours.equals("margin");
    }
}
