package dev.wayout.read.dxf;

/** The type of a group's value, by the ranges of group codes in the DXF reference. */
enum ValueType {
    STRING,
    BYTES,
    BOOLEAN,
    INT16,
    INT32,
    INT64,
    DOUBLE;

    static ValueType ofCode(int code) {
        return switch (code / 10) {
            case 1, 2, 3, 4, 5, 11, 12, 13, 14, 21, 22, 23, 46, 101, 102, 103, 104, 105 -> DOUBLE;
            case 6, 7, 17, 27, 28, 37, 38, 40, 106 -> INT16;
            case 9, 42, 44, 45 -> INT32;
            case 16 -> INT64;
            case 29 -> BOOLEAN;
            case 31 -> BYTES;
            case 100 -> code == 1004 ? BYTES : STRING;
            case 107 -> code == 1070 ? INT16 : INT32;
            default -> STRING;
        };
    }
}
