// For each record, functions that check their arguments, and one that calls such functions back.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BARE(...) __VA_ARGS__
#define EXPECT(holds) ((holds) || (printf("%s: not %s\n", __func__, #holds), exit(1), 0))

// One register of each class is left for the first record, and then scalars and another record compete.
#define CROWD(T) \
    long i1, long i2, long i3, long i4, double d1, double d2, double d3, double d4, double d5, double d6, double d7, \
    int i5, T first, long i6, float d8, T second, int i7, float d9

#define RECORD(name, kind, fields, sample, test) \
    kind name fields; \
    static const kind name sample_##name = BARE sample; \
    static int is_##name(kind name v) { return test; } \
    kind name make_##name(void) { return sample_##name; } \
    kind name alone_##name(kind name value) { \
        EXPECT(is_##name(value)); \
        return sample_##name; \
    } \
    kind name crowded_##name(CROWD(kind name)) { \
        EXPECT(i1 == 1 && i2 == 1 && i3 == 1 && i4 == 4 && i5 == -5 && i6 == 6 && i7 == -7); \
        EXPECT(d1 == 1 && d2 == 1 && d3 == 1 && d4 == 1 && d5 == 1 && d6 == 1 && d7 == 7 && d8 == -8 && d9 == 9); \
        EXPECT(is_##name(first) && is_##name(second)); \
        return sample_##name; \
    } \
    void *address_##name(void) { return crowded_##name; } \
    void back_##name(kind name (*alone)(kind name), kind name (*crowded)(CROWD(kind name))) { \
        EXPECT(is_##name(alone(sample_##name))); \
        EXPECT(is_##name(crowded(1, 1, 1, 4, 1, 1, 1, 1, 1, 1, 7, -5, sample_##name, 6, -8, sample_##name, -7, 9))); \
        puts(#name); \
    }

#include "records.h"
