package dev.wayout.search.anyangle.polyline;

/**
 * The shape of a straight line between two points, independent of position: the cells that it enters, in order, and how much of
 * it lies in each. Cells are counted from the one whose centre or top left corner it starts at.
 */
public final class RasterizedSegment {
    /** In half cells. */
    public final int rowDelta;

    final int colDelta;
    final boolean fromCorner;
    public final boolean toCorner;
    /** In cells, as all that follows. */
    public final double length;

    public final int pieces;
    public final int[] rows;
    public final int[] cols;
    /** How far along each piece begins, and last the length. */
    final double[] starts;
    /** For each piece, how far along the line is nearest to its cell's centre, and the piece in which that is. */
    final double[] projections;

    final int[] projectionPieces;
    /** For a line between two rows or columns, the step from each of its cells to the one on its other side. */
    public final int besideRow;

    public final int besideCol;

    public RasterizedSegment(boolean fromCorner, int rowDelta, int colDelta) {
        this.rowDelta = rowDelta;
        this.colDelta = colDelta;
        this.fromCorner = fromCorner;
        this.toCorner = fromCorner == (rowDelta % 2 == 0);
        length = Math.sqrt((double) rowDelta * rowDelta + (double) colDelta * colDelta) / 2;
        besideRow = fromCorner && rowDelta == 0 ? -1 : 0;
        besideCol = fromCorner && colDelta == 0 ? -1 : 0;
        long height = Math.abs(rowDelta);
        long width = Math.abs(colDelta);
        int maxPieces = (int) ((height + width) / 2 + 1);
        rows = new int[maxPieces];
        cols = new int[maxPieces];
        starts = new double[maxPieces + 1];
        int row = fromCorner && rowDelta < 0 ? -1 : 0;
        int col = fromCorner && colDelta < 0 ? -1 : 0;
        // The half cells to go, along each axis, until the next border between cells.
        long toRow = fromCorner ? 2 : 1;
        long toCol = toRow;
        int count = 0;
        for (boolean more = true; more; ) {
            rows[count] = row;
            cols[count++] = col;
            more = toRow < height || toCol < width;
            long order = toRow * width - toCol * height;
            starts[count] = !more ? length : order <= 0 ? length * toRow / height : length * toCol / width;
            if (order <= 0) {
                row += Integer.signum(rowDelta);
                toRow += 2;
            }
            if (order >= 0) {
                col += Integer.signum(colDelta);
                toCol += 2;
            }
        }
        pieces = count;
        projections = new double[pieces];
        projectionPieces = new int[pieces];
        computeProjections();
    }

    private void computeProjections() {
        double centre = fromCorner ? 0.5 : 0;
        for (int piece = 0, holder = 0; piece < pieces; piece++) {
            double along = ((rows[piece] + centre) * rowDelta + (cols[piece] + centre) * colDelta) / (2 * length);
            projections[piece] = piece == pieces - 1 && !toCorner ? length : Math.max(0, Math.min(along, length));
            while (starts[holder + 1] < projections[piece]) {
                holder++;
            }
            projectionPieces[piece] = holder;
        }
    }

    /** Whether the step into a piece's cell can be a diagonal one. */
    boolean mayTurnDiagonally(int piece) {
        return besideRow != besideCol || (rows[piece] != rows[piece - 1] && cols[piece] != cols[piece - 1]);
    }
}
