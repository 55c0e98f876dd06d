/* cc words_demo.c -L. -lwords -Wl,-rpath,. -o words_demo && ./words_demo < FILE */
#include <stdio.h>

#include "words.h"

static void show(uint8_t *word, uint32_t count) { printf("%4u %s\n", count, (char *)word); }

int main(void) {
    char line[4096];
    while (fgets(line, sizeof line, stdin)) {
        words_add((uint8_t *)line);
    }
    Summary summary = words_summary();
    printf("%u words, %u distinct, %.2f letters each\n", summary.words, summary.distinct, summary.mean_length);
    words_commonest(3, show);
    return 0;
}
